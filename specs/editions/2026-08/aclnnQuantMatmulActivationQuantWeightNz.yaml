format: 1
api: aclnnQuantMatmulActivationQuantWeightNz
source: ops-nn/matmul/quant_matmul_activation_quant/docs/aclnnQuantMatmulActivationQuantWeightNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x1, x2, x1ScaleOptional, x2Scale, biasOptional, groupSize, roundMode, scaleAlg, yOut, yScaleOut, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: float8_e4m3fn, float8_e5m2
  ranks: unknown
  formats: ND
  noncontiguous: unknown
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: float8_e4m3fn
  ranks: unknown
  formats: unknown
  noncontiguous: unknown
- name: x1ScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float8_e8m0fnu
  ranks: unknown
  formats: ND
  noncontiguous: unknown
- name: x2Scale
  ctype: aclTensor*
  role: input
  dtypes: float8_e8m0fnu
  ranks: unknown
  formats: ND
  noncontiguous: unknown
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: unknown
  formats: ND
  noncontiguous: unknown
- name: transposeX1
  ctype: bool
  role: input
- name: transposeX2
  ctype: bool
  role: input
- name: groupSize
  ctype: int64_t
  role: input
- name: activationType
  ctype: char*
  role: input
  values: [gelu_tanh, gelu_erf]
- name: quantMode
  ctype: char*
  role: input
  values: [mx]
- name: roundMode
  ctype: char*
  role: input
  values: [rint, floor, round]
- name: scaleAlg
  ctype: int64_t
  role: input
  values: [0, 1]
- name: dstTypeMax
  ctype: double
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: float8_e4m3fn, float8_e5m2
  ranks: unknown
  formats: ND
- name: yScaleOut
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: unknown
  formats: ND
combinations:
  ascend-950:
  - {x1: float8_e4m3fn, x2: float8_e4m3fn, x1ScaleOptional: float8_e8m0fnu, x2Scale: float8_e8m0fnu, biasOptional: float32, yOut: [float8_e4m3fn, float8_e5m2], yScaleOut: float8_e8m0fnu}
  - {x1: float8_e5m2, x2: float8_e4m3fn, x1ScaleOptional: float8_e8m0fnu, x2Scale: float8_e8m0fnu, biasOptional: float32, yOut: [float8_e4m3fn, float8_e5m2], yScaleOut: float8_e8m0fnu}
  - {x1: float8_e4m3fn, x2: float8_e4m3fn}
  - {x1: float8_e5m2, x2: float8_e4m3fn}
