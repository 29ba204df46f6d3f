format: 1
api: aclnnForeachSubScalarList
source: ops-nn/foreach/foreach_sub_scalar_list/docs/aclnnForeachSubScalarList.md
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
  dtypes: float32, float16, bfloat16, int32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: scalars
  ctype: aclScalarList*
  role: input
  dtypes: float32, int64
- name: out
  ctype: aclTensorList*
  role: output
  same_as: x
  dtypes: float32, float16, bfloat16, int32
  ranks: 0-8
  formats: ND
  noncontiguous: no
