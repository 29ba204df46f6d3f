format: 1
api: aclnnRmsNormDynamicMxQuant
source: ops-nn/norm/rms_norm_dynamic_mx_quant/docs/aclnnRmsNormDynamicMxQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 561103]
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
- name: roundMode
  ctype: char*
  role: input
- name: dstType
  ctype: int64_t
  role: input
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
