format: 1
api: aclnnMoeFinalizeRoutingV2
source: ops-transformer/moe/moe_finalize_routing_v2/docs/aclnnMoeFinalizeRoutingV2.md
url: https://gitcode.com/cann/ops-transformer/blob/11af889ace730081a67e034757e7df5c4639876e/moe/moe_finalize_routing_v2/docs/aclnnMoeFinalizeRoutingV2.md
support:
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-training, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002, 561103]
limits: [expandedX, expandedRowIdx, x1Optional, x2Optional, biasOptional, scalesOptional, expertIdxOptional, dropPadMode, out, constraints]
parameters:
- name: expandedX
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16, float32
  ranks:
    atlas-inference: 2
    atlas-a2, atlas-a3, ascend-950: 2-3
  formats: ND
  noncontiguous: yes
- name: expandedRowIdx
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: 1
  formats: ND
  noncontiguous: yes
- name: x1Optional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: expandedX
  dtypes:
    atlas-inference: []
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: x2Optional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: expandedX
  dtypes:
    atlas-inference: []
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: expandedX
  dtypes:
    atlas-inference: []
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: scalesOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: expertIdxOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: []
    atlas-a2, atlas-a3, ascend-950: int32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: dropPadMode
  ctype: int64_t
  role: input
  values: [0, 1, 2, 3]
- name: out
  ctype: aclTensor*
  role: output
  same_as: expandedX
  dtypes:
    atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: no
combinations:
  atlas-inference:
  - {expandedX: float16, scalesOptional: float16}
  - {expandedX: float32, scalesOptional: float32}
  atlas-a2, atlas-a3:
  - {expandedX: float16, scalesOptional: float16}
  - {expandedX: bfloat16, scalesOptional: [bfloat16, float32]}
  - {expandedX: float32, scalesOptional: float32}
