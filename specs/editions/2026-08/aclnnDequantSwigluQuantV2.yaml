format: 1
api: aclnnDequantSwigluQuantV2
source: ops-nn/quant/dequant_swiglu_quant/docs/aclnnDequantSwigluQuantV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, weightScaleOptional, activationScaleOptional, biasOptional, quantOffsetOptional, groupIndexOptional, activateLeft, dstType, roundModeOptional, activateDim, swigluMode, clampLimit, yOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: int32, bfloat16
    ascend-950: float16, bfloat16, int32
  ranks:
    atlas-a2, atlas-a3: unknown
    ascend-950: 2-8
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
  ranks: 1-7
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
  dtypes: int64
  ranks:
    atlas-a2, atlas-a3: unknown
    ascend-950: 1-2
  formats: ND
  noncontiguous: no
- name: activateLeft
  ctype: bool
  role: input
- name: quantModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [dynamic, static]
- name: dstType
  ctype: int64_t
  role: input
- name: roundModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [rint, round, floor, ceil, trunc]
- name: activateDim
  ctype: int64_t
  role: input
- name: swigluMode
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: clampLimit
  ctype: double
  role: input
- name: gluAlpha
  ctype: double
  role: input
- name: gluBias
  ctype: double
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: int8, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1fn, float4_e1m2
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: scaleOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-7
  formats: ND
  noncontiguous: no
