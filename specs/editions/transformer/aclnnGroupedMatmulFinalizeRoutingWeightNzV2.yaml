format: 1
api: aclnnGroupedMatmulFinalizeRoutingWeightNzV2
source: ops-transformer/gmm/grouped_matmul_finalize_routing/docs/aclnnGroupedMatmulFinalizeRoutingWeightNzV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [sharedInput, dtype, transposeX1, transposeX2, tuningConfigOptional, out, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: int8
  formats: ND
  noncontiguous: no
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: [int4, int8, int32]
  formats: FRACTAL_NZ
  noncontiguous: no
- name: scale
  ctype: aclTensor*
  role: input
  dtypes: int64, float32, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: no
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bfloat16, float32
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: offsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [3]
  formats: ND
  noncontiguous: no
- name: antiquantScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
  noncontiguous: no
- name: antiquantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
  formats: ND
  noncontiguous: no
- name: pertokenScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: groupList
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: sharedInput
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: logit
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: rowIndex
  ctype: aclTensor*
  role: input
  dtypes: int64, int32
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: dtype
  ctype: int64_t
  role: input
  values: [0]
- name: sharedInputWeight
  ctype: float
  role: input
- name: sharedInputOffset
  ctype: int64_t
  role: input
- name: transposeX1
  ctype: bool
  role: input
- name: transposeX2
  ctype: bool
  role: input
- name: groupListType
  ctype: int64_t
  role: input
  values: [0, 1]
- name: tuningConfigOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [2]
  formats: ND
  noncontiguous: no
