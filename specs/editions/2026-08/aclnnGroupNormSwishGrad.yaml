format: 1
api: aclnnGroupNormSwishGrad
source: ops-nn/norm/group_norm_swish_grad/docs/aclnnGroupNormSwishGrad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic:
  atlas-a2, atlas-a3: no
  ascend-950: yes
statuses: [161001, 161002]
limits: [dy, mean, rstd, x, gamma, beta, numGroups, dgammaIsRequire, dbetaIsRequire, dxOut, dgammaOut, dbetaOut, constraints]
parameters:
- name: dy
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: mean
  ctype: aclTensor*
  role: input
  same_as: gamma
  dtypes: float16, float32, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: rstd
  ctype: aclTensor*
  role: input
  same_as: gamma
  dtypes: float16, float32, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: x
  ctype: aclTensor*
  role: input
  same_as: dy
  dtypes: float16, float32, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: dy
  dtypes: float16, float32, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclTensor*
  role: input
  same_as: dy
  dtypes: float16, float32, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: numGroups
  ctype: int64_t
  role: input
- name: dataFormatOptional
  ctype: char*
  role: input
  optional: yes
- name: swishScale
  ctype: double
  role: input
- name: dgammaIsRequire
  ctype: bool
  role: input
- name: dbetaIsRequire
  ctype: bool
  role: input
- name: dxOut
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float16, float32, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: dgammaOut
  ctype: aclTensor*
  role: output
  same_as: gamma
  dtypes: float16, float32, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: dbetaOut
  ctype: aclTensor*
  role: output
  same_as: gamma
  dtypes: float16, float32, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: no
