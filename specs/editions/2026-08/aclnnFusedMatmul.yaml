format: 1
api: aclnnFusedMatmul
source: ops-nn/matmul/fused_mat_mul/docs/aclnnFusedMatmul.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [x1, x2, bias, x3, fusedOpType, cubeMathType, y, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: unknown
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: unknown
  formats: ND
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
  ranks: unknown
  formats: ND
  noncontiguous: yes
- name: x3
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: x1
  dtypes: unknown
  ranks: unknown
  formats: ND
  noncontiguous: yes
- name: fusedOpType
  ctype: char*
  role: input
  values: [add, mul, gelu_erf, gelu_tanh, relu]
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3, 4]
- name: y
  ctype: aclTensor*
  role: output
  dtypes: unknown
  formats: ND
  noncontiguous: yes
