format: 1
api: aclnnGroupedMatmulFinalizeRouting
source: ops-transformer/gmm/grouped_matmul_finalize_routing/docs/aclnnGroupedMatmulFinalizeRouting.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [sharedInputOptional, dtype, transposeX, transposeW, y, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: int8
  formats: ND
  noncontiguous: no
- name: w
  ctype: aclTensor*
  role: input
  dtypes: [int4, int32]
  formats: ND
  noncontiguous: no
- name: scaleOptional
  ctype: aclTensor*
  role: input
  optional: no
  dtypes: int64
  ranks: [3]
  formats: ND
  noncontiguous: no
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: no
  dtypes: float32
  ranks: [2]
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
- name: groupListOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: sharedInputOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: logitOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: rowIndexOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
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
- name: transposeX
  ctype: bool
  role: input
- name: transposeW
  ctype: bool
  role: input
- name: groupListType
  ctype: int64_t
  role: input
  values: [0, 1]
- name: y
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
