format: 1
api: aclnnForeachACosInplace
source: ops-nn/foreach/foreach_a_cos_inplace/docs/aclnnForeachACosInplace.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x]
parameters:
- name: x
  ctype: aclTensorList*
  role: inout
  dtypes: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
