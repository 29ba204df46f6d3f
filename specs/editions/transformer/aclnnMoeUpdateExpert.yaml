format: 1
api: aclnnMoeUpdateExpert
source: ops-transformer/mc2/moe_update_expert/docs/aclnnMoeUpdateExpert.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: no
  atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 561002]
limits: [expertIds, eplbTable, expertScalesOptional, pruningThresholdOptional, activeMaskOptional, localRankId, worldSize, balanceMode, balancedExpertIds, balancedActiveMask, constraints]
parameters:
- name: expertIds
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: eplbTable
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: expertScalesOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: pruningThresholdOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: activeMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bool
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: localRankId
  ctype: int64_t
  role: input
- name: worldSize
  ctype: int64_t
  role: input
- name: balanceMode
  ctype: int64_t
  role: input
  values: [0, 1]
- name: balancedExpertIds
  ctype: aclTensor*
  role: output
  same_as: expertIds
  dtypes: int32, int64
  ranks: [2]
  formats: ND
- name: balancedActiveMask
  ctype: aclTensor*
  role: output
  dtypes: bool
  ranks: [2]
  formats: ND
  noncontiguous: yes
