format: 1
api: aclnnGroupedQuantMax
source: ops-nn/quant/grouped_quant_max/docs/aclnnGroupedQuantMax.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [scale, groupList, dstType, y]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: groupList
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: roundMode
  ctype: char*
  role: input
  values: [round, hybrid, rint]
- name: dstType
  ctype: int64_t
  role: input
  values: [34, 35, 36]
- name: y
  ctype: aclTensor*
  role: output
  dtypes: hifloat8, float8_e5m2, float8_e4m3fn
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: amax
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
