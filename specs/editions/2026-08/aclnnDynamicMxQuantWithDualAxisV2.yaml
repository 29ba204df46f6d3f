format: 1
api: aclnnDynamicMxQuantWithDualAxisV2
source: ops-nn/quant/dynamic_mx_quant_with_dual_axis/docs/aclnnDynamicMxQuantWithDualAxisV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [x, roundModeOptional, dstType, scaleAlg, dstTypeMax, y1Out, y2Out, mxscale2Out, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 2-7
  formats: ND
  noncontiguous: yes
- name: roundModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [rint, floor, round]
- name: dstType
  ctype: int64_t
  role: input
  values: [35, 36, 40, 41]
- name: scaleAlg
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: dstTypeMax
  ctype: double
  role: input
- name: y1Out
  ctype: aclTensor*
  role: output
  dtypes: float4_e2m1fn, float4_e1m2, float8_e4m3fn, float8_e5m2
  ranks: 2-7
  formats: ND
  noncontiguous: no
- name: mxscale1Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: y2Out
  ctype: aclTensor*
  role: output
  dtypes: float4_e2m1fn, float4_e1m2, float8_e4m3fn, float8_e5m2
  ranks: 2-7
  formats: ND
  noncontiguous: no
- name: mxscale2Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: 2-8
  formats: ND
  noncontiguous: no
