format: 1
api: aclnnAddRmsNormDynamicQuant
source: ops-nn/norm/add_rms_norm_dynamic_quant/docs/aclnnAddRmsNormDynamicQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x2, gamma, smoothScale1Optional, smoothScale2Optional, y1Out, y2Out, xOut, scale1Out, scale2Out, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: smoothScale1Optional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: gamma
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: smoothScale2Optional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: gamma
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: double
  role: input
- name: y1Out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2, atlas-a3: int8
    ascend-950: int8, hifloat8, float8_e5m2, float8_e4m3fn
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: y2Out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2, atlas-a3: int8
    ascend-950: int8, hifloat8, float8_e5m2, float8_e4m3fn
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: xOut
  ctype: aclTensor*
  role: output
  same_as: x1
  dtypes: float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: scale1Out
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: scale2Out
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
combinations:
  atlas-a2, atlas-a3:
  - {x1: float16, x2: float16, gamma: float16, smoothScale1Optional: float16, smoothScale2Optional: float16, y1Out: int8, y2Out: int8, xOut: float16, scale1Out: float32, scale2Out: float32}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, smoothScale1Optional: bfloat16, smoothScale2Optional: bfloat16, y1Out: int8, y2Out: int8, xOut: bfloat16, scale1Out: float32, scale2Out: float32}
  ascend-950:
  - {x1: float16, x2: float16, gamma: float16, smoothScale1Optional: float16, smoothScale2Optional: float16, y1Out: int8, y2Out: int8, xOut: float16, scale1Out: float32, scale2Out: float32}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, smoothScale1Optional: bfloat16, smoothScale2Optional: bfloat16, y1Out: int8, y2Out: int8, xOut: bfloat16, scale1Out: float32, scale2Out: float32}
  - {x1: float16, x2: float16, gamma: float16, smoothScale1Optional: float16, smoothScale2Optional: float16, y1Out: hifloat8, y2Out: hifloat8, xOut: float16, scale1Out: float32, scale2Out: float32}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, smoothScale1Optional: bfloat16, smoothScale2Optional: bfloat16, y1Out: hifloat8, y2Out: hifloat8, xOut: bfloat16, scale1Out: float32, scale2Out: float32}
  - {x1: float16, x2: float16, gamma: float16, smoothScale1Optional: float16, smoothScale2Optional: float16, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: float16, scale1Out: float32, scale2Out: float32}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, smoothScale1Optional: bfloat16, smoothScale2Optional: bfloat16, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: bfloat16, scale1Out: float32, scale2Out: float32}
  - {x1: float16, x2: float16, gamma: float16, smoothScale1Optional: float16, smoothScale2Optional: float16, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: float16, scale1Out: float32, scale2Out: float32}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, smoothScale1Optional: bfloat16, smoothScale2Optional: bfloat16, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: bfloat16, scale1Out: float32, scale2Out: float32}
