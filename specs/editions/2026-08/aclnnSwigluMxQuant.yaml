format: 1
api: aclnnSwigluMxQuant
source: ops-nn/quant/swiglu_mx_quant/docs/aclnnSwigluMxQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, groupIndexOptional, activateDim, swigluMode, clampLimit, groupMode, axis, dstType, roundModeOptional, scaleAlg, maxDtypeValue, yOut, mxscaleOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 2-7
  formats: ND
  noncontiguous: yes
- name: groupIndexOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: activateDim
  ctype: int64_t
  role: input
- name: activateLeft
  ctype: bool
  role: input
- name: swigluMode
  ctype: int64_t
  role: input
  values: [0, 1]
- name: clampLimit
  ctype: double
  role: input
- name: gluAlpha
  ctype: double
  role: input
- name: gluBias
  ctype: double
  role: input
- name: groupMode
  ctype: int64_t
  role: input
  values: [0, 1]
- name: axis
  ctype: int64_t
  role: input
- name: dstType
  ctype: int64_t
  role: input
- name: roundModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [rint, round, floor]
- name: scaleAlg
  ctype: int64_t
  role: input
  values: [0, 1]
- name: maxDtypeValue
  ctype: double
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: float8_e5m2, float8_e4m3fn, float4_e2m1fn, float4_e1m2
  ranks: 2-7
  formats: ND
  noncontiguous: yes
- name: mxscaleOut
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: 3-8
  formats: ND
  noncontiguous: yes
