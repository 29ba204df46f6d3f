format: 1
api: aclnnMoeDistributeCombineAddRmsNormV2
source: ops-transformer/mc2/moe_distribute_combine_add_rms_norm/docs/aclnnMoeDistributeCombineAddRmsNormV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: no
  atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 561002]
limits: [xActiveMaskOptional, activationScaleOptional, weightScaleOptional, groupListOptional, expandScalesOptional, oriXOptional, constExpertAlpha1Optional, constExpertAlpha2Optional, constExpertVOptional, groupEp, epWorldSize, epRankId, moeExpertNum, groupTp, tpWorldSize, tpRankId, expertShardType, sharedExpertNum, sharedExpertRankNum, globalBs, outDtype, commQuantMode, groupListType, commAlg, zeroExpertNum, copyExpertNum, constExpertNum, yOut, xOut, constraints]
parameters:
- name: expandX
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  formats: ND
- name: expertIds
  ctype: aclTensor*
  role: input
  dtypes: int32
  formats: ND
- name: assistInfoForCombine
  ctype: aclTensor*
  role: input
  dtypes: int32
  formats: ND
- name: epSendCounts
  ctype: aclTensor*
  role: input
  dtypes: int32
  formats: ND
- name: expertScales
  ctype: aclTensor*
  role: input
  dtypes: float32
  formats: ND
- name: residualX
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  formats: ND
- name: gamma
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  formats: ND
- name: tpSendCountsOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  formats: ND
- name: xActiveMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bool
  formats: ND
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
  dtypes: []
  formats: ND
- name: sharedExpertXOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: expandX
  dtypes: bfloat16
  formats: ND
- name: elasticInfoOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  formats: ND
- name: oriXOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bfloat16
  formats: ND
- name: constExpertAlpha1Optional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bfloat16
  formats: ND
- name: constExpertAlpha2Optional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bfloat16
  formats: ND
- name: constExpertVOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bfloat16
  formats: ND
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
- name: zeroExpertNum
  ctype: int64_t
  role: input
- name: copyExpertNum
  ctype: int64_t
  role: input
- name: constExpertNum
  ctype: int64_t
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: bfloat16
  formats: ND
- name: rstdOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  formats: ND
- name: xOut
  ctype: aclTensor*
  role: output
  dtypes: bfloat16
  formats: ND
