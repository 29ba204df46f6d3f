format: 1
api: aclnnForeachAddcmulScalarV2
source: ops-nn/foreach/foreach_addcmul_scalar/docs/aclnnForeachAddcmulScalarV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x1, x2, x3, out]
parameters:
- name: x1
  ctype: aclTensorList*
  role: input
  dtypes: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: no
- name: x2
  ctype: aclTensorList*
  role: input
  same_as: x1
  dtypes: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: no
- name: x3
  ctype: aclTensorList*
  role: input
  same_as: x1
  dtypes: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: no
- name: scalar
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, int32, float64, int64
- name: out
  ctype: aclTensorList*
  role: output
  same_as: x1
  dtypes: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: no
