format: 1
api: aclnnUpsampleBicubic2dBackward
source: ops-cv/image/upsample_bicubic2d_grad/docs/aclnnUpsampleBicubic2dBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: no
statuses: [161001, 161002]
limits: [gradOut, outputSize, inputSize, gradInput, constraints]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  same_as: gradInput
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [4]
  formats:
    atlas-training, atlas-a2, atlas-a3: NCHW, ND
    ascend-950: NCHW, ND, NHWC
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: inputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: alignCorners
  ctype: bool
  role: input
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
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [4]
  formats:
    atlas-training, atlas-a2, atlas-a3: NCHW, ND
    ascend-950: NCHW, ND, NHWC
  noncontiguous: yes
