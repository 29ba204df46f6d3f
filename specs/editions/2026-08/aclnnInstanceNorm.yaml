format: 1
api: aclnnInstanceNorm
source: ops-nn/norm/instance_norm_v3/docs/aclnnInstanceNorm.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: no
  atlas-inference: yes
deterministic: yes
statuses: [161001, 161002, 561101, 561103]
limits: [gamma, beta, y, mean, variance, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float32, float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float32, float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: dataFormat
  ctype: char*
  role: input
  values: [NHWC, NCHW]
- name: eps
  ctype: double
  role: input
- name: y
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float32, float16
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: mean
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float32, float16
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: variance
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float32, float16
  ranks: [4]
  formats: ND
  noncontiguous: yes
