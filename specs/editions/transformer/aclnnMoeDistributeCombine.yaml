format: 1
api: aclnnMoeDistributeCombine
source: ops-transformer/mc2/moe_distribute_combine/docs/aclnnMoeDistributeCombine.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 561002]
limits: [expandX, expertIds, expandIdx, epSendCounts, expertScales, tpSendCounts, xActiveMask, activationScale, weightScale, groupList, expandScales, groupEp, epWorldSize, epRankId, moeExpertNum, groupTp, tpWorldSize, tpRankId, expertShardType, sharedExpertNum, sharedExpertRankNum, globalBs, outDtype, commQuantMode, groupListType, x, constraints]
parameters:
- name: expandX
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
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
- name: expandIdx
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
- name: tpSendCounts
  ctype: aclTensor*
  role: input
  dtypes: int32
  formats: ND
  noncontiguous: yes
  optional: yes
- name: xActiveMask
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
  noncontiguous: yes
- name: activationScale
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
  noncontiguous: yes
- name: weightScale
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
  noncontiguous: yes
- name: groupList
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
  noncontiguous: yes
- name: expandScales
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: float32
    atlas-a3: []
  ranks:
    atlas-a2: [1]
    atlas-a3: unknown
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
- name: groupListType
  ctype: int64_t
  role: input
- name: x
  ctype: aclTensor*
  role: output
  same_as: expandX
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
