format: 1
api: aclnnMoeDistributeDispatch
source: ops-transformer/mc2/moe_distribute_dispatch/docs/aclnnMoeDistributeDispatch.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 561002]
limits: [x, expertIds, scales, xActiveMask, expertScales, groupEp, epRankId, moeExpertNum, expertShardType, sharedExpertNum, sharedExpertRankNum, globalBs, expandX, dynamicScales, expandIdx, expertTokenNums, epRecvCounts, tpRecvCounts, expandScales, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float8_e4m3fn, float8_e5m2, hifloat8
  ranks: [2]
  formats: ND
- name: expertIds
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [2]
  formats: ND
- name: scales
  ctype: aclTensor*
  role: input
  dtypes: float32, float8_e8m0fnu
  ranks: 1-2
  formats: ND
  optional: yes
- name: xActiveMask
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
- name: expertScales
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [2]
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
  values: [1]
- name: sharedExpertRankNum
  ctype: int64_t
  role: input
- name: quantMode
  ctype: int64_t
  role: input
  values: [0, 1, 2, 3, 4]
- name: globalBs
  ctype: int64_t
  role: input
- name: expertTokenNumsType
  ctype: int64_t
  role: input
  values: [0, 1]
- name: expandX
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, int8, float8_e5m2, float8_e4m3fn, hifloat8
  ranks: [2]
  formats: ND
- name: dynamicScales
  ctype: aclTensor*
  role: output
  dtypes: unknown
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: expandIdx
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: [1]
  formats: ND
- name: expertTokenNums
  ctype: aclTensor*
  role: output
  dtypes: int64
  ranks: [1]
  formats: ND
- name: epRecvCounts
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: [1]
  formats: ND
- name: tpRecvCounts
  ctype: aclTensor*
  role: output
  dtypes: int32
  formats: ND
- name: expandScales
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [1]
  formats: ND
