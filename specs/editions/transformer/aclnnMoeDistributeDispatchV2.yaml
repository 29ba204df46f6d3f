format: 1
api: aclnnMoeDistributeDispatchV2
source: ops-transformer/mc2/moe_distribute_dispatch_v2/docs/aclnnMoeDistributeDispatchV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 561002]
limits: [x, expertIds, scalesOptional, xActiveMaskOptional, expertScalesOptional, groupEp, epWorldSize, epRankId, moeExpertNum, groupTp, tpWorldSize, tpRankId, expertShardType, sharedExpertNum, sharedExpertRankNum, globalBs, commAlg, expandXOut, dynamicScalesOut, assistInfoForCombineOut, expertTokenNumsOut, epRecvCountsOut, expandScalesOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks:
    atlas-a2: [2]
    atlas-a3: unknown
  formats: ND
  noncontiguous: yes
- name: expertIds
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks:
    atlas-a2: [2]
    atlas-a3: unknown
  formats: ND
  noncontiguous: yes
- name: scalesOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks:
    atlas-a2: [2]
    atlas-a3: unknown
  formats: ND
  noncontiguous: yes
- name: xActiveMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bool
  ranks:
    atlas-a2: [1]
    atlas-a3: unknown
  formats: ND
  noncontiguous: yes
- name: expertScalesOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: float32
    atlas-a3: []
  ranks:
    atlas-a2: [2]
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
- name: quantMode
  ctype: int64_t
  role: input
  values: [0, 2]
- name: globalBs
  ctype: int64_t
  role: input
- name: expertTokenNumsType
  ctype: int64_t
  role: input
  values: [0, 1]
- name: commAlg
  ctype: char*
  role: input
  optional: yes
- name: expandXOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, int8
  ranks:
    atlas-a2: [2]
    atlas-a3: unknown
  formats: ND
  noncontiguous: yes
- name: dynamicScalesOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks:
    atlas-a2: [1]
    atlas-a3: unknown
  formats: ND
  noncontiguous: yes
- name: assistInfoForCombineOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks:
    atlas-a2: [1]
    atlas-a3: unknown
  formats: ND
  noncontiguous: yes
- name: expertTokenNumsOut
  ctype: aclTensor*
  role: output
  dtypes: int64
  ranks:
    atlas-a2: [1]
    atlas-a3: unknown
  formats: ND
  noncontiguous: yes
- name: epRecvCountsOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks:
    atlas-a2: [1]
    atlas-a3: unknown
  formats: ND
  noncontiguous: yes
- name: tpRecvCountsOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  formats: ND
  noncontiguous:
    atlas-a2: unknown
    atlas-a3: yes
- name: expandScalesOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks:
    atlas-a2: [1]
    atlas-a3: unknown
  formats: ND
  noncontiguous: yes
