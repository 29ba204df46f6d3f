format: 1
api: aclnnMoeDistributeDispatchV3
source: ops-transformer/mc2/moe_distribute_dispatch_v2/docs/aclnnMoeDistributeDispatchV3.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 561002]
limits: [scalesOptional, xActiveMaskOptional, expertScalesOptional, elasticInfoOptional, groupEp, epRankId, moeExpertNum, groupTp, tpWorldSize, tpRankId, expertShardType, sharedExpertNum, sharedExpertRankNum, globalBs, commAlg, zeroExpertNum, copyExpertNum, constExpertNum, dynamicScalesOut, tpRecvCountsOut, expandScalesOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  formats: ND
- name: expertIds
  ctype: aclTensor*
  role: input
  dtypes: int32
  formats: ND
- name: scalesOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  formats: ND
- name: xActiveMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bool
  ranks:
    atlas-a2: [1]
    atlas-a3: unknown
  formats: ND
- name: expertScalesOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: float32
    atlas-a3: []
  formats: ND
- name: elasticInfoOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: []
    atlas-a3: int32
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
- name: zeroExpertNum
  ctype: int64_t
  role: input
- name: copyExpertNum
  ctype: int64_t
  role: input
- name: constExpertNum
  ctype: int64_t
  role: input
- name: expandXOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, int8
  formats: ND
- name: dynamicScalesOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  formats: ND
- name: assistInfoForCombineOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  formats: ND
- name: expertTokenNumsOut
  ctype: aclTensor*
  role: output
  dtypes: int64
  formats: ND
- name: epRecvCountsOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  formats: ND
- name: tpRecvCountsOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  formats: ND
- name: expandScalesOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  formats: ND
