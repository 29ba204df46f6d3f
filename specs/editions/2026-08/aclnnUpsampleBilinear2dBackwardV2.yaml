format: 1
api: aclnnUpsampleBilinear2dBackwardV2
source: ops-cv/image/upsample_bilinear2d_grad/docs/aclnnUpsampleBilinear2dBackwardV2.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  ascend-950: no
statuses: [161001, 161002]
limits: [gradOut, outputSize, inputSize, alignCorners, out, constraints]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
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
- name: alignCorners
  ctype: bool
  role: input
- name: scalesH
  ctype: double
  role: input
- name: scalesW
  ctype: double
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: gradOut
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW, NHWC
  noncontiguous: yes
