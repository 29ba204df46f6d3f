format: 1
api: aclnnGroupedMatmulFinalizeRoutingWeightNz
source: ops-transformer/gmm/grouped_matmul_finalize_routing/docs/aclnnGroupedMatmulFinalizeRoutingWeightNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [sharedInput, dtype, transposeX1, transposeX2, out, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: int8
  formats: FRACTAL_NZ
  noncontiguous: no
- name: scale
  ctype: aclTensor*
  role: input
  dtypes: unknown
  formats: ND
  noncontiguous: no
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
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
  optional: yes
  dtypes: bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: logit
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: rowIndex
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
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
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 0-8
  formats: ND
  noncontiguous: no
