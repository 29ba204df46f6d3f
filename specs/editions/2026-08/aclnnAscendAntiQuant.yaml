format: 1
api: aclnnAscendAntiQuant
source: ops-nn/quant/ascend_anti_quant_v2/docs/aclnnAscendAntiQuant.md
support:
  atlas-training, atlas-200i-500-a2, ascend-950: no
  atlas-inference, atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, scale, offset, dstType, y, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: int8
    atlas-a2, atlas-a3: int4, int8, int32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32
    atlas-a2, atlas-a3: float32, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: offset
  ctype: aclTensor*
  role: input
  same_as: scale
  dtypes:
    atlas-inference: float32
    atlas-a2, atlas-a3: float32, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: dstType
  ctype: int64_t
  role: input
  values: [1, 27]
- name: sqrtMode
  ctype: bool
  role: input
- name: y
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
