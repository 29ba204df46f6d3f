format: 1
api: aclnnBatchMatMulReduceScatterAlltoAll
source: ops-transformer/mc2/batch_mat_mul_reduce_scatter_allto_all/docs/aclnnBatchMatMulReduceScatterAlltoAll.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: no
  atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [x, weight, biasOptional, groupEp, groupTp, out, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  formats: ND
- name: weight
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float16, bfloat16
  formats: ND
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, float32
  ranks: 2-3
  formats: ND
- name: groupEp
  ctype: char*
  role: input
- name: groupTp
  ctype: char*
  role: input
- name: epWorldSize
  ctype: int64_t
  role: input
  values: [2, 4, 8, 16, 32]
- name: tpWorldSize
  ctype: int64_t
  role: input
  values: [2, 4, 8, 16, 32]
- name: yShardType
  ctype: int64_t
  role: input
  values: [0, 1]
- name: out
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float16, bfloat16
  formats: ND
