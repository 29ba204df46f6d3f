format: 1
api: aclnnQuantMatmulAllReduceV4
source: ops-transformer/mc2/matmul_all_reduce/docs/aclnnQuantMatmulAllReduceV4.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: no
statuses: [161001, 161002]
limits: [x1, x2, biasOptional, x3Optional, x1ScaleOptional, reduceOp, commTurn, streamMode, groupSize, output, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
- name: x2
  ctype: aclTensor*
  role: input
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
- name: x3Optional
  ctype: aclTensor*
  role: input
  optional: yes
- name: x1ScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
- name: x2Scale
  ctype: aclTensor*
  role: input
- name: commQuantScale1Optional
  ctype: aclTensor*
  role: input
  optional: yes
- name: commQuantScale2Optional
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
- name: groupSize
  ctype: int64_t
  role: input
- name: commQuantMode
  ctype: int64_t
  role: input
  values: [0, 1]
- name: output
  ctype: aclTensor*
  role: output
