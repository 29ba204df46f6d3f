format: 1
api: aclnnForeachCopy
source: ops-nn/foreach/foreach_copy/docs/aclnnForeachCopy.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a3: no
  atlas-a2, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x, out]
parameters:
- name: x
  ctype: aclTensorList*
  role: input
  dtypes: float32, float16, bfloat16, int8, uint8, int16, uint16, int32, uint32, int64, float64, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensorList*
  role: output
  dtypes: float32, float16, bfloat16, int8, uint8, int16, uint16, int32, uint32, int64, float64, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
