format: 1
api: aclnnWeightQuantMatmulAllReduce
source: ops-transformer/mc2/matmul_all_reduce/docs/aclnnWeightQuantMatmulAllReduce.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: no
statuses: [161001, 161002]
limits: [x1, x2, bias, antiquantOffset, x3, reduceOp, commTurn, streamMode, antiquantGroupSize, output, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
- name: x2
  ctype: aclTensor*
  role: input
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
- name: antiquantScale
  ctype: aclTensor*
  role: input
- name: antiquantOffset
  ctype: aclTensor*
  role: input
  optional: yes
- name: x3
  ctype: aclTensor*
  role: input
  optional: yes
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
- name: output
  ctype: aclTensor*
  role: output
