format: 1
api: aclnnForeachAddList
source: ops-nn/foreach/foreach_add_list/docs/aclnnForeachAddList.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x1, x2, alpha, out]
parameters:
- name: x1
  ctype: aclTensorList*
  role: input
  dtypes: float32, float16, bfloat16, int32, int16, int8, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensorList*
  role: input
  same_as: x1
  dtypes: float32, float16, bfloat16, int32, int16, int8, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: alpha
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, int32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensorList*
  role: output
  same_as: x1
  dtypes: float32, float16, bfloat16, int32, int16, int8, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
