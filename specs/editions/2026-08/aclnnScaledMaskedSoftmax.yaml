format: 1
api: aclnnScaledMaskedSoftmax
source: ops-nn/vfusion/scaled_masked_softmax_v2/docs/aclnnScaledMaskedSoftmax.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, mask, fixTriuMask, y, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: mask
  ctype: aclTensor*
  role: input
  dtypes: bool
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: double
  role: input
- name: fixTriuMask
  ctype: bool
  role: input
- name: y
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: ND
  noncontiguous: no
