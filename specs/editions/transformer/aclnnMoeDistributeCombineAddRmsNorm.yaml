format: 1
api: aclnnMoeDistributeCombineAddRmsNorm
source: ops-transformer/mc2/moe_distribute_combine_add_rms_norm/docs/aclnnMoeDistributeCombineAddRmsNorm.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: no
  atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 561002]
limits: [expandX, expertIds, assistInfoForCombine, epSendCounts, expertScales, residualX, gamma, tpSendCountsOptional, xActiveMaskOptional, activationScaleOptional, weightScaleOptional, groupListOptional, expandScalesOptional, sharedExpertXOptional, groupEp, epRankId, moeExpertNum, groupTp, tpWorldSize, tpRankId, expertShardType, sharedExpertNum, sharedExpertRankNum, globalBs, outDtype, commQuantMode, groupListType, commAlg, yOut, rstdOut, xOut, constraints]
parameters:
- name: expandX
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: expertIds
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: assistInfoForCombine
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: epSendCounts
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: expertScales
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: residualX
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: tpSendCountsOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  formats: ND
  noncontiguous: yes
- name: xActiveMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bool
  formats: ND
  noncontiguous: yes
- name: activationScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
- name: weightScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
- name: groupListOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
- name: expandScalesOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
  formats: ND
- name: sharedExpertXOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: expandX
  dtypes: bfloat16
  formats: ND
  noncontiguous: yes
- name: groupEp
  ctype: char*
  role: input
- name: epWorldSize
  ctype: int64_t
  role: input
- name: epRankId
  ctype: int64_t
  role: input
- name: moeExpertNum
  ctype: int64_t
  role: input
- name: groupTp
  ctype: char*
  role: input
- name: tpWorldSize
  ctype: int64_t
  role: input
- name: tpRankId
  ctype: int64_t
  role: input
- name: expertShardType
  ctype: int64_t
  role: input
  values: [0]
- name: sharedExpertNum
  ctype: int64_t
  role: input
- name: sharedExpertRankNum
  ctype: int64_t
  role: input
  values: [0]
- name: globalBs
  ctype: int64_t
  role: input
- name: outDtype
  ctype: int64_t
  role: input
- name: commQuantMode
  ctype: int64_t
  role: input
- name: groupListType
  ctype: int64_t
  role: input
- name: commAlg
  ctype: char*
  role: input
  optional: yes
- name: normEps
  ctype: float
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  same_as: residualX
  dtypes: bfloat16
  ranks: [3]
  formats: ND
- name: rstdOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: xOut
  ctype: aclTensor*
  role: output
  same_as: residualX
  dtypes: bfloat16
  ranks: [3]
  formats: ND
