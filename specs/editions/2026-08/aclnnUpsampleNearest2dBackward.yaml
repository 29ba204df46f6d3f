format: 1
api: aclnnUpsampleNearest2dBackward
source: ops-cv/image/upsample_nearest2d_grad/docs/aclnnUpsampleNearest2dBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOut, outputSize, inputSize, gradInput, constraints]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW, NHWC
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: inputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: scalesH
  ctype: double
  role: input
- name: scalesW
  ctype: double
  role: input
- name: gradInput
  ctype: aclTensor*
  role: output
  same_as: gradOut
  dtypes:
    atlas-training, atlas-inference: float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW, NHWC
  noncontiguous: yes
