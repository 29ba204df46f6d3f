format: 1
api: aclnnMoeDistributeCombineV2
source: ops-transformer/mc2/moe_distribute_combine_v2/docs/aclnnMoeDistributeCombineV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 561002]
limits: [expandX, expertIds, assistInfoForCombine, epSendCounts, expertScales, tpSendCountsOptional, xActiveMaskOptional, activationScaleOptional, weightScaleOptional, groupListOptional, sharedExpertXOptional, groupEp, epWorldSize, epRankId, moeExpertNum, groupTp, tpWorldSize, tpRankId, expertShardType, sharedExpertNum, sharedExpertRankNum, globalBs, outDtype, commQuantMode, groupListType, commAlg, xOut, constraints]
parameters:
- name: expandX
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks:
    atlas-a2: unknown
    atlas-a3: [2]
  formats: ND
  noncontiguous: yes
- name: expertIds
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks:
    atlas-a2: unknown
    atlas-a3: [2]
  formats: ND
  noncontiguous: yes
- name: assistInfoForCombine
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks:
    atlas-a2: unknown
    atlas-a3: [1]
  formats: ND
  noncontiguous: yes
- name: epSendCounts
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks:
    atlas-a2: unknown
    atlas-a3: [1]
  formats: ND
  noncontiguous: yes
- name: expertScales
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks:
    atlas-a2: unknown
    atlas-a3: [2]
  formats: ND
  noncontiguous: yes
- name: tpSendCountsOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  formats: ND
  noncontiguous:
    atlas-a2: unknown
    atlas-a3: yes
- name: xActiveMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bool
  ranks: unknown
  formats: ND
  noncontiguous: yes
- name: activationScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
  noncontiguous:
    atlas-a2: unknown
    atlas-a3: yes
- name: weightScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
  noncontiguous:
    atlas-a2: unknown
    atlas-a3: yes
- name: groupListOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
  noncontiguous:
    atlas-a2: unknown
    atlas-a3: yes
- name: expandScalesOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: float32
    atlas-a3: []
  formats: ND
  noncontiguous: yes
- name: sharedExpertXOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: expandX
  dtypes:
    atlas-a2: []
    atlas-a3: float16, bfloat16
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
- name: sharedExpertNum
  ctype: int64_t
  role: input
- name: sharedExpertRankNum
  ctype: int64_t
  role: input
- name: globalBs
  ctype: int64_t
  role: input
- name: outDtype
  ctype: int64_t
  role: input
- name: commQuantMode
  ctype: int64_t
  role: input
  values: [0, 2]
- name: groupListType
  ctype: int64_t
  role: input
- name: commAlg
  ctype: char*
  role: input
  optional: yes
- name: xOut
  ctype: aclTensor*
  role: output
  same_as: expandX
  dtypes: float16, bfloat16
  ranks:
    atlas-a2: unknown
    atlas-a3: [2]
  formats: ND
  noncontiguous:
    atlas-a2: unknown
    atlas-a3: yes
