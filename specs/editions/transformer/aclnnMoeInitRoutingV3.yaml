format: 1
api: aclnnMoeInitRoutingV3
source: ops-transformer/moe/moe_init_routing_v3/docs/aclnnMoeInitRoutingV3.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 561002]
limits: [expertIdx, scaleOptional, activeNum, expertCapacity, expertNum, activeExpertRangeOptional, rowIdxType, expertTokensCountOrCumsumOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32, int8
  ranks: [2]
  formats: ND
- name: expertIdx
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [2]
  formats: ND
- name: scaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: 1-2
  formats: ND
- name: offsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  formats: ND
- name: activeNum
  ctype: int64_t
  role: input
- name: expertCapacity
  ctype: int64_t
  role: input
- name: expertNum
  ctype: int64_t
  role: input
- name: dropPadMode
  ctype: int64_t
  role: input
  values: [0]
- name: expertTokensNumType
  ctype: int64_t
  role: input
  values: [1, 2]
- name: expertTokensNumFlag
  ctype: bool
  role: input
- name: quantMode
  ctype: int64_t
  role: input
  values: [-1, 1]
- name: activeExpertRangeOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: rowIdxType
  ctype: int64_t
  role: input
  values: [0, 1]
- name: expandedXOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, float32, int8
  ranks: [2]
  formats: ND
- name: expandedRowIdxOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: [1]
  formats: ND
- name: expertTokensCountOrCumsumOut
  ctype: aclTensor*
  role: output
  dtypes: int64
  ranks: 1-2
  formats: ND
- name: expandedScaleOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [1]
  formats: ND
