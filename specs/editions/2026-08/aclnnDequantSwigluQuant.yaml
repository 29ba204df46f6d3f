format: 1
api: aclnnDequantSwigluQuant
source: ops-nn/quant/dequant_swiglu_quant/docs/aclnnDequantSwigluQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a3: no
  atlas-a2, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x, weightScaleOptional, activationScaleOptional, biasOptional, quantScaleOptional, quantOffsetOptional, groupIndexOptional, quantModeOptional, yOut, scaleOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, int32
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: weightScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: 1-2
  formats: ND
  noncontiguous: no
- name: activationScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16, bfloat16, int32
  ranks: 1-2
  formats: ND
  noncontiguous: no
- name: quantScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: 1-2
  formats: ND
  noncontiguous: no
- name: quantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  formats: ND
  noncontiguous: no
- name: groupIndexOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: int32, int64
    ascend-950: int64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: activateLeft
  ctype: bool
  role: input
- name: quantModeOptional
  ctype: char*
  role: input
  optional: yes
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: int8
  formats: ND
  noncontiguous: no
- name: scaleOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  formats: ND
  noncontiguous: no
