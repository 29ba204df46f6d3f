format: 1
api: aclnnForeachAddListV2
source: ops-nn/foreach/foreach_add_list/docs/aclnnForeachAddListV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x1, x2, out]
parameters:
- name: x1
  ctype: aclTensorList*
  role: input
  dtypes: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensorList*
  role: input
  same_as: x1
  dtypes: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: alpha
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
  noncontiguous: yes
