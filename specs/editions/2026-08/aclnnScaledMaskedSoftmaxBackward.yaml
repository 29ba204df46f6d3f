format: 1
api: aclnnScaledMaskedSoftmaxBackward
source: ops-nn/vfusion/scaled_masked_softmax_grad_v2/docs/aclnnScaledMaskedSoftmaxBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: no
statuses: [161001, 161002]
limits: [gradOutput, y, mask, fixTriuMask, out, constraints]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  same_as: y
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: y
  ctype: aclTensor*
  role: input
  same_as: gradOutput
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
- name: out
  ctype: aclTensor*
  role: output
  same_as: gradOutput
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: ND
  noncontiguous: no
