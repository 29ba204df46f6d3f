format: 1
api: aclnnGroupedDynamicBlockQuant
source: ops-nn/quant/grouped_dynamic_block_quant/docs/aclnnGroupedDynamicBlockQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [groupList, minScale, roundModeOptional, dstType, yOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: groupList
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: minScale
  ctype: double
  role: input
- name: roundModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [rint, round, hybrid]
- name: dstType
  ctype: int64_t
  role: input
  values: [34, 35, 36]
- name: rowBlockSize
  ctype: int64_t
  role: input
  values: [1, 128, 256, 512]
- name: colBlockSize
  ctype: int64_t
  role: input
  values: [64, 128, 192, 256]
- name: groupListType
  ctype: int64_t
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: hifloat8, float8_e4m3fn, float8_e5m2
  ranks: 2-3
  formats: ND
  noncontiguous: no
- name: scaleOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 2-3
  formats: ND
  noncontiguous: no
