format: 1
api: aclnnForeachMulScalarList
source: ops-nn/foreach/foreach_mul_scalar_list/docs/aclnnForeachMulScalarList.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x, scalars, out]
parameters:
- name: x
  ctype: aclTensorList*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float32, float16, int32, bfloat16
    ascend-950: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: scalars
  ctype: aclScalarList*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float32, int64
    ascend-950: float32, float64, int64
- name: out
  ctype: aclTensorList*
  role: output
  same_as: x
  dtypes:
    atlas-a2, atlas-a3: float32, float16, int32, bfloat16
    ascend-950: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: no
