format: 1
api: aclnnSwigluGroupQuant
source: ops-nn/activation/swiglu_group_quant/docs/aclnnSwigluGroupQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x, weightOptional, groupIndexOptional, scaleOptional, dstType, roundScale, clampLimit, dstTypeMax, outputOrigin, yOut, yScaleOut, yOriginOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: weightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: groupIndexOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: scaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: dstType
  ctype: int64_t
  role: input
  values: [35, 36, 40, 41]
- name: quantMode
  ctype: int64_t
  role: input
  values: [0, 1, 2, 3]
- name: blockSize
  ctype: int64_t
  role: input
- name: roundScale
  ctype: bool
  role: input
- name: clampLimit
  ctype: double
  role: input
- name: dstTypeMax
  ctype: double
  role: input
- name: outputOrigin
  ctype: bool
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1fn, float4_e1m2
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: yScaleOut
  ctype: aclTensor*
  role: output
  dtypes: float32, float8_e8m0fnu
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: yOriginOut
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: no
