format: 1
api: aclnnQuantMatmulAllReduce
source: ops-transformer/mc2/matmul_all_reduce/docs/aclnnQuantMatmulAllReduce.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: yes
  atlas-a3: no
deterministic: unknown
statuses: [161001, 161002]
limits: [x1, x2, bias, x3, reduceOp, commTurn, streamMode, output, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: 2-3
  formats: ND
  noncontiguous: no
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: unknown
  formats: unknown
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: 0-1
  formats: ND
  noncontiguous: yes
  optional: yes
- name: x3
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
  optional: yes
- name: dequantScale
  ctype: aclTensor*
  role: input
  dtypes: int64, uint64, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: yes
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
  dtypes: float16, bfloat16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
