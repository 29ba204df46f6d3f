format: 1
api: aclnnUpsampleBilinear2dBackward
source: ops-cv/image/resize_bilinear_v2_grad/docs/aclnnUpsampleBilinear2dBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  ascend-950: no
statuses: [161001, 161002]
limits: [gradOut, outputSize, inputSize, out, constraints]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: float32, float16
    ascend-950: float32, float16, bfloat16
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
  dtypes:
    ascend-950: float32, float16, bfloat16
    default: float32, float16
  ranks: [4]
  formats: NCHW, NHWC
  noncontiguous: yes
