format: 1
api: aclnnAlltoAllvGroupedMatMul
source: ops-transformer/mc2/allto_allv_grouped_mat_mul/docs/aclnnAlltoAllvGroupedMatMul.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: no
  atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [sendCountsTensorOptional, recvCountsTensorOptional, mmXOptional, mmWeightOptional, group, transGmmWeight, transMmWeight, permuteOutFlag, mmYOptional, permuteOutOptional, constraints]
parameters:
- name: gmmX
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
- name: gmmWeight
  ctype: aclTensor*
  role: input
  same_as: gmmX
  dtypes: float16, bfloat16
  ranks: [3]
  formats: ND
- name: sendCountsTensorOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
- name: recvCountsTensorOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
- name: mmXOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16
  formats: ND
- name: mmWeightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16
  formats: ND
- name: group
  ctype: char*
  role: input
- name: epWorldSize
  ctype: int64_t
  role: input
- name: sendCounts
  ctype: aclIntArray*
  role: input
- name: recvCounts
  ctype: aclIntArray*
  role: input
- name: transGmmWeight
  ctype: bool
  role: input
- name: transMmWeight
  ctype: bool
  role: input
- name: permuteOutFlag
  ctype: bool
  role: input
- name: gmmY
  ctype: aclTensor*
  role: output
  same_as: gmmX
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
- name: mmYOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float16, bfloat16
  formats: ND
- name: permuteOutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float16, bfloat16
  formats: ND
