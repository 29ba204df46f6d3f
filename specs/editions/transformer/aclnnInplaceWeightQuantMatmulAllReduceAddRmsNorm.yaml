format: 1
api: aclnnInplaceWeightQuantMatmulAllReduceAddRmsNorm
source: ops-transformer/mc2/inplace_matmul_all_reduce_add_rms_norm/docs/aclnnInplaceWeightQuantMatmulAllReduceAddRmsNorm.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: yes
  atlas-a3: no
deterministic: unknown
statuses: [161001, 161002]
limits: [x1, x2, bias, antiquantOffset, residual, gamma, epsilon, reduceOp, commTurn, streamMode, antiquantGroupSize, normOut, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16
  ranks: 2-3
  formats: ND
  noncontiguous: no
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: int8, int4
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bfloat16, float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: antiquantScale
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16
  ranks: 1-2
  formats: ND
  noncontiguous: no
- name: antiquantOffset
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bfloat16, float16
  ranks: 1-2
  formats: ND
  noncontiguous: no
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
- name: antiquantGroupSize
  ctype: int64_t
  role: input
- name: normOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: yes
