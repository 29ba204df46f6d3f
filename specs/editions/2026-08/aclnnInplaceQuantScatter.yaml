format: 1
api: aclnnInplaceQuantScatter
source: ops-nn/index/quant_update_scatter/docs/aclnnInplaceQuantScatter.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, indices, updates, quantScales, quantZeroPoints, axis, constraints]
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
  values: [-2]
- name: quantAxis
  ctype: int64_t
  role: input
- name: reduction
  ctype: int64_t
  role: input
combinations:
  atlas-inference:
  - {selfRef: int8, indices: int32, updates: float16, quantScales: float32, quantZeroPoints: int32}
  - {selfRef: int8, indices: int64, updates: float16, quantScales: float32, quantZeroPoints: int32}
  atlas-a2, atlas-a3, ascend-950:
  - {selfRef: int8, indices: int32, updates: bfloat16, quantScales: bfloat16, quantZeroPoints: bfloat16}
  - {selfRef: int8, indices: int64, updates: bfloat16, quantScales: bfloat16, quantZeroPoints: bfloat16}
  - {selfRef: int8, indices: int32, updates: float16, quantScales: float32, quantZeroPoints: int32}
  - {selfRef: int8, indices: int64, updates: float16, quantScales: float32, quantZeroPoints: int32}
