format: 1
api: aclnnInplaceQuantScatter
source: ops-nn/index/quant_update_scatter/docs/aclnnInplaceQuantScatter.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: int8
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: updates
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: quantScales
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: quantZeroPoints
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: int32
    atlas-a2, atlas-a3, ascend-950: bfloat16, int32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: axis
  ctype: int64_t
  role: input
- name: quantAxis
  ctype: int64_t
  role: input
- name: reduction
  ctype: int64_t
  role: input
