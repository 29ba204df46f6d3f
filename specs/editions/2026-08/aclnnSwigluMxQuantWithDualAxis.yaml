format: 1
api: aclnnSwigluMxQuantWithDualAxis
source: ops-nn/quant/swiglu_mx_quant_with_dual_axis/docs/aclnnSwigluMxQuantWithDualAxis.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [x, groupIndexOptional, roundModeOptional, scaleAlg, dstType, maxDtypeValue, mxscale1Out, mxscale2Out, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: [2]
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
- name: activateLeft
  ctype: bool
  role: input
- name: roundModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [rint, floor, round]
- name: scaleAlg
  ctype: int64_t
  role: input
  values: [0, 1]
- name: dstType
  ctype: int64_t
  role: input
  values: [35, 36, 40, 41]
- name: maxDtypeValue
  ctype: double
  role: input
- name: y1Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e5m2, float8_e4m3fn, float4_e2m1fn, float4_e1m2
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: mxscale1Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: y2Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e5m2, float8_e4m3fn, float4_e2m1fn, float4_e1m2
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: mxscale2Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: [3]
  formats: ND
  noncontiguous: yes
