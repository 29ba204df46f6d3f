format: 1
api: aclnnRmsNormQuantV3
source: ops-nn/norm/rms_norm_quant_v3/docs/aclnnRmsNormQuantV3.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561103]
limits: [x, gamma, scale, offsetOptional, betaOptional, y, rstd, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: offsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16, bfloat16, int8
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: betaOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: double
  role: input
- name: divMode
  ctype: bool
  role: input
- name: outputRstd
  ctype: bool
  role: input
- name: y
  ctype: aclTensor*
  role: output
  dtypes: unknown
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: rstd
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
combinations:
  ascend-950:
  - {x: float16, gamma: float16, scale: float16, offsetOptional: int8, betaOptional: float16, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8], rstd: float32}
  - {x: bfloat16, gamma: bfloat16, scale: bfloat16, offsetOptional: int8, betaOptional: bfloat16, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8], rstd: float32}
  - {x: float16, gamma: float16, scale: float16, offsetOptional: float16, betaOptional: float16, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8], rstd: float32}
  - {x: bfloat16, gamma: bfloat16, scale: bfloat16, offsetOptional: bfloat16, betaOptional: bfloat16, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8], rstd: float32}
  - {x: float32, gamma: float32, scale: float32, offsetOptional: float32, betaOptional: float32, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8], rstd: float32}
  - {x: float16, gamma: float16, scale: float32, offsetOptional: float32, betaOptional: float16, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8], rstd: float32}
  - {x: bfloat16, gamma: bfloat16, scale: float32, offsetOptional: float32, betaOptional: bfloat16, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8], rstd: float32}
