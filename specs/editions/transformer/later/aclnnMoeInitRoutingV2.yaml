format: 1
api: aclnnMoeInitRoutingV2
source: ops-transformer/moe/moe_init_routing_v2/docs/aclnnMoeInitRoutingV2.md
url: https://gitcode.com/cann/ops-transformer/blob/11af889ace730081a67e034757e7df5c4639876e/moe/moe_init_routing_v2/docs/aclnnMoeInitRoutingV2.md
support:
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-training, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002, 561103]
limits: [x, expertIdx, activeNumOptional, expertCapacityOptional, expertNumOptional, dropPadModeOptional, expandedXOut, expandedRowIdxOut, expertTokensCountOrCumsumOutOptional, expertTokensBeforeCapacityOutOptional]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: expertIdx
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: int32
    ascend-950: int32, int64
  ranks:
    atlas-inference, atlas-a2, atlas-a3: 2
    ascend-950: 1-2
  formats: ND
  noncontiguous: yes
- name: activeNumOptional
  ctype: int64_t
  role: input
- name: expertCapacityOptional
  ctype: int64_t
  role: input
- name: expertNumOptional
  ctype: int64_t
  role: input
- name: dropPadModeOptional
  ctype: int64_t
  role: input
  values: [0, 1]
- name: expertTokensCountOrCumsumFlagOptional
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: expertTokensBeforeCapacityFlagOptional
  ctype: bool
  role: input
- name: expandedXOut
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float16, bfloat16, float32
  ranks: 2-3
  formats: ND
  noncontiguous: no
- name: expandedRowIdxOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: 1
  formats: ND
  noncontiguous: no
- name: expertTokensCountOrCumsumOutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: int32
  ranks: 1
  formats: ND
  noncontiguous: no
- name: expertTokensBeforeCapacityOutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: int32
  ranks: 1
  formats: ND
  noncontiguous: no
