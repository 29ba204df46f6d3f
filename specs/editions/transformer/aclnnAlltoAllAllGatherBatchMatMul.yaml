format: 1
api: aclnnAlltoAllAllGatherBatchMatMul
source: ops-transformer/mc2/allto_all_all_gather_batch_mat_mul/docs/aclnnAlltoAllAllGatherBatchMatMul.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: no
  atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [x, weight, biasOptional, groupEp, groupTp, y2OutOptional, y3OutOptional, constraints]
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
- name: xShardType
  ctype: int64_t
  role: input
  values: [0, 1]
- name: actType
  ctype: int64_t
  role: input
  values: [0, 1, 2, 3, 4]
- name: y1Out
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float16, bfloat16
  ranks: [3]
  formats: ND
- name: y2OutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  same_as: x
  dtypes: float16, bfloat16
  ranks: [3]
  formats: ND
- name: y3OutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  same_as: x
  dtypes: float16, bfloat16
  ranks: [3]
  formats: ND
