format: 1
api: aclnnAllGatherMatmul
source: ops-transformer/mc2/all_gather_matmul/docs/aclnnAllGatherMatmul.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [x1, x2, bias, gatherIndex, commTurn, streamMode, output, gatherOut, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  same_as: x2
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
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
- name: group
  ctype: char*
  role: input
- name: gatherIndex
  ctype: int64_t
  role: input
  values: [0]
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
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: gatherOut
  ctype: aclTensor*
  role: output
  same_as: x1
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
