format: 1
api: aclnnForeachAddScalarV2
source: ops-nn/foreach/foreach_add_scalar/docs/aclnnForeachAddScalarV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, out]
parameters:
- name: x
  ctype: aclTensorList*
  role: input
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
  same_as: x
  dtypes: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: no
