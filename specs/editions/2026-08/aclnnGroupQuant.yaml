format: 1
api: aclnnGroupQuant
source: ops-nn/quant/group_quant/docs/aclnnGroupQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, y, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: groupIndex
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: offsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: scale
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: dstType
  ctype: int32_t
  role: input
  values: [2, 3, 29]
- name: y
  ctype: aclTensor*
  role: output
  dtypes: int8, int32, int4
  ranks: [2]
  formats: ND
  noncontiguous: yes
