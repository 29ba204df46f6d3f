format: 1
api: aclnnGroupNormSwish
source: ops-nn/norm/group_norm_swish/docs/aclnnGroupNormSwish.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, gamma, beta, numGroups, yOut]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: numGroups
  ctype: int64_t
  role: input
- name: dataFormatOptional
  ctype: char*
  role: input
  optional: yes
- name: eps
  ctype: double
  role: input
- name: activateSwish
  ctype: bool
  role: input
- name: swishScale
  ctype: double
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float16, float32, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: meanOut
  ctype: aclTensor*
  role: output
  same_as: gamma
  dtypes: float16, float32, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: rstdOut
  ctype: aclTensor*
  role: output
  same_as: gamma
  dtypes: float16, float32, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: no
