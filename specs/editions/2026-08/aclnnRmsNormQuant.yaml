format: 1
api: aclnnRmsNormQuant
source: ops-nn/norm/rms_norm_quant/docs/aclnnRmsNormQuant.md
support:
  atlas-training: no
  atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, gamma, beta, scale, offset, y, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference, atlas-200i-500-a2: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes:
    atlas-inference, atlas-200i-500-a2: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes:
    atlas-inference, atlas-200i-500-a2: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference, atlas-200i-500-a2: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: offset
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: int8
    ascend-950: float32, float16, bfloat16, int8
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: double
  role: input
- name: y
  ctype: aclTensor*
  role: output
  dtypes: unknown
  ranks: 1-8
  formats: ND
  noncontiguous: yes
combinations:
  atlas-inference, atlas-200i-500-a2:
  - {x: float16, gamma: float16, beta: float16, scale: float16, offset: int8, y: int8}
  - {x: float16, gamma: float16, beta: float16, scale: float16, offset: int8, y: int4}
  atlas-a2, atlas-a3:
  - {x: float16, gamma: float16, beta: float16, scale: float16, offset: int8, y: int8}
  - {x: bfloat16, gamma: bfloat16, beta: bfloat16, scale: bfloat16, offset: int8, y: int8}
  - {x: float16, gamma: float16, beta: float16, scale: float16, offset: int8, y: int4}
  - {x: bfloat16, gamma: bfloat16, beta: bfloat16, scale: bfloat16, offset: int8, y: int4}
  ascend-950:
  - {x: float16, gamma: float16, beta: float16, scale: float16, offset: int8, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8]}
  - {x: bfloat16, gamma: bfloat16, beta: bfloat16, scale: bfloat16, offset: int8, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8]}
  - {x: float16, gamma: float16, beta: float16, scale: float16, offset: float16, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8]}
  - {x: bfloat16, gamma: bfloat16, beta: bfloat16, scale: bfloat16, offset: bfloat16, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8]}
  - {x: float32, gamma: float32, beta: float32, scale: float32, offset: float32, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8]}
  - {x: float16, gamma: float16, beta: float16, scale: float32, offset: float32, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8]}
  - {x: bfloat16, gamma: bfloat16, beta: bfloat16, scale: float32, offset: float32, y: [int8, int4, float8_e4m3fn, float8_e5m2, hifloat8]}
