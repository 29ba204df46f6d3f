format: 1
api: aclnnForeachAtan
source: ops-nn/foreach/foreach_atan/docs/aclnnForeachAtan.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x, out]
parameters:
- name: x
  ctype: aclTensorList*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensorList*
  role: output
  same_as: x
  dtypes: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: no
