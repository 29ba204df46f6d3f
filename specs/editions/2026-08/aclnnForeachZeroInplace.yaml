format: 1
api: aclnnForeachZeroInplace
source: ops-nn/foreach/foreach_zero_inplace/docs/aclnnForeachZeroInplace.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x]
parameters:
- name: x
  ctype: aclTensorList*
  role: inout
  dtypes: float32, float16, bfloat16, int16, int32
  ranks: 0-8
  formats: ND
  noncontiguous: no
