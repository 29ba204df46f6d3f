format: 1
api: aclnnMatmulReduceScatter
source: ops-transformer/mc2/matmul_reduce_scatter/docs/aclnnMatmulReduceScatter.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [x1, x2, bias, reduceOp, commTurn, streamMode, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  same_as: x2
  dtypes: float16, bfloat16
  formats: ND
- name: x2
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: float16, bfloat16
  formats: ND
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16
  formats: ND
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
- name: output
  ctype: aclTensor*
  role: output
  same_as: x1
  dtypes: float16, bfloat16
  formats: ND
