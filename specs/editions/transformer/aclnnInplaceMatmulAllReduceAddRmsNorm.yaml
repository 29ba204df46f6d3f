format: 1
api: aclnnInplaceMatmulAllReduceAddRmsNorm
source: ops-transformer/mc2/inplace_matmul_all_reduce_add_rms_norm/docs/aclnnInplaceMatmulAllReduceAddRmsNorm.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: yes
  atlas-a3: no
deterministic: unknown
statuses: [161001, 161002]
limits: [x1, x2, bias, residual, gamma, epsilon, reduceOp, commTurn, streamMode, normOut, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  same_as: x2
  dtypes: float16, bfloat16
  ranks: 2-3
  formats: ND
  noncontiguous: no
- name: x2
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: residual
  ctype: aclTensor*
  role: inout
  dtypes: float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: no
- name: gamma
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: epsilon
  ctype: double
  role: input
- name: group
  ctype: char*
  role: input
- name: reduceOp
  ctype: char*
  role: input
  values: [sum]
- name: commTurn
  ctype: int64_t
  role: input
  values: [0]
- name: streamMode
  ctype: int64_t
  role: input
  values: [1]
- name: normOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: yes
