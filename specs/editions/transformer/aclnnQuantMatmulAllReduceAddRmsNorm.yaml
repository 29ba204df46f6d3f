format: 1
api: aclnnQuantMatmulAllReduceAddRmsNorm
source: ops-transformer/mc2/matmul_all_reduce_add_rms_norm/docs/aclnnQuantMatmulAllReduceAddRmsNorm.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: yes
  atlas-a3: no
deterministic: unknown
statuses: [161001, 161002]
limits: [x1, x2, bias, residual, gamma, epsilon, reduceOp, commTurn, streamMode, y, normOut, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  same_as: x2
  dtypes: int8
  ranks: 2-3
  formats: ND
  noncontiguous: no
- name: x2
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: int8
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: dequantScale
  ctype: aclTensor*
  role: input
  dtypes: unknown
  ranks: 1-2
  formats: ND
  noncontiguous: no
- name: residual
  ctype: aclTensor*
  role: input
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
- name: y
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: normOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: yes
