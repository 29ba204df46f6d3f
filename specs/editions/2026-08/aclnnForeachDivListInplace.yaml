format: 1
api: aclnnForeachDivListInplace
source: ops-nn/foreach/foreach_div_list_inplace/docs/aclnnForeachDivListInplace.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x1, x2]
parameters:
- name: x1
  ctype: aclTensorList*
  role: inout
  dtypes: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: no
- name: x2
  ctype: aclTensorList*
  role: input
  same_as: x1
  dtypes: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
