format: 1
api: aclnnRmsNormDynamicMxQuant
source: ops-nn/norm/rms_norm_dynamic_mx_quant/docs/aclnnRmsNormDynamicMxQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 561103]
limits: [gamma, beta, scaleAlg, roundMode, dstType, yOut, mxscaleOut, rstdOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: double
  role: input
- name: scaleAlg
  ctype: int64_t
  role: input
  values: [0, 1]
- name: roundMode
  ctype: char*
  role: input
  values: [rint, floor, round]
- name: dstType
  ctype: int64_t
  role: input
  values: [35, 36, 40, 41]
- name: outputRstd
  ctype: bool
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: float4_e2m1fn, float4_e1m2, float8_e4m3fn, float8_e5m2
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: mxscaleOut
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: rstdOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-7
  formats: ND
  noncontiguous: yes
combinations:
  ascend-950:
  - {x: float16, gamma: float16, beta: float16, yOut: float4_e2m1fn, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: float16, gamma: float16, beta: float16, yOut: float4_e1m2, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: float16, gamma: float16, beta: float16, yOut: float8_e4m3fn, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: float16, gamma: float16, beta: float16, yOut: float8_e5m2, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: bfloat16, gamma: bfloat16, beta: bfloat16, yOut: float4_e2m1fn, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: bfloat16, gamma: bfloat16, beta: bfloat16, yOut: float4_e1m2, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: bfloat16, gamma: bfloat16, beta: bfloat16, yOut: float8_e4m3fn, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: bfloat16, gamma: bfloat16, beta: bfloat16, yOut: float8_e5m2, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: float16, gamma: float32, beta: float32, yOut: float4_e2m1fn, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: float16, gamma: float32, beta: float32, yOut: float4_e1m2, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: float16, gamma: float32, beta: float32, yOut: float8_e4m3fn, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: float16, gamma: float32, beta: float32, yOut: float8_e5m2, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: bfloat16, gamma: float32, beta: float32, yOut: float4_e2m1fn, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: bfloat16, gamma: float32, beta: float32, yOut: float4_e1m2, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: bfloat16, gamma: float32, beta: float32, yOut: float8_e4m3fn, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
  - {x: bfloat16, gamma: float32, beta: float32, yOut: float8_e5m2, mxscaleOut: float8_e8m0fnu, rstdOut: float32}
