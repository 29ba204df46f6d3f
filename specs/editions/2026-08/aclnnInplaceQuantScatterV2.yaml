format: 1
api: aclnnInplaceQuantScatterV2
source: ops-nn/index/quant_update_scatter/docs/aclnnInplaceQuantScatterV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [indices, updates, quantScales, quantZeroPoints, axis, reduction, roundMode, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: unknown
  ranks: 3-8
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: updates
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16
  ranks: 3-8
  formats: ND
  noncontiguous: yes
- name: quantScales
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: quantZeroPoints
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, int32
  ranks: 1-8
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
  values: [1]
- name: roundMode
  ctype: char*
  role: input
  values: [rint, round, hybrid]
combinations:
  ascend-950:
  - {selfRef: [int8, float8_e4m3fn, hifloat8], indices: int32, updates: bfloat16, quantScales: bfloat16, quantZeroPoints: bfloat16}
  - {selfRef: [int8, float8_e4m3fn, hifloat8], indices: int64, updates: bfloat16, quantScales: bfloat16, quantZeroPoints: bfloat16}
  - {selfRef: [int8, float8_e4m3fn, hifloat8], indices: int32, updates: float16, quantScales: float32, quantZeroPoints: int32}
  - {selfRef: [int8, float8_e4m3fn, hifloat8], indices: int64, updates: float16, quantScales: float32, quantZeroPoints: int32}
