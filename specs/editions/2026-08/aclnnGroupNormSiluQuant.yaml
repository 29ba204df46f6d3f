format: 1
api: aclnnGroupNormSiluQuant
source: ops-nn/norm/group_norm_silu_quant/docs/aclnnGroupNormSiluQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [gammaOptional, betaOptional, quantScale, group, eps, activateSilu, meanOut, rstdOut]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: gammaOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: self
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: betaOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: self
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: quantScale
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: group
  ctype: int64_t
  role: input
- name: eps
  ctype: double
  role: input
- name: activateSilu
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: int8
  ranks: 2-8
  formats: ND
- name: meanOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
- name: rstdOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
