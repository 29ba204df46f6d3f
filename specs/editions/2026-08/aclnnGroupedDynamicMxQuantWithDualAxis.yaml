format: 1
api: aclnnGroupedDynamicMxQuantWithDualAxis
source: ops-nn/quant/grouped_dynamic_mx_quant_with_dual_axis/docs/aclnnGroupedDynamicMxQuantWithDualAxis.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [x, groupIndex, roundModeOptional, scaleAlg, dstDtype, maxDtypeValue, y1Out, y2Out, y2ScaleOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: groupIndex
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: roundModeOptional
  ctype: char*
  role: input
  optional: yes
- name: scaleAlg
  ctype: int64_t
  role: input
  values: [1]
- name: dstDtype
  ctype: int64_t
  role: input
  values: [35, 36]
- name: maxDtypeValue
  ctype: double
  role: input
- name: y1Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e4m3fn, float8_e5m2
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: y1ScaleOut
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: [3]
  formats: ND
  noncontiguous: no
- name: y2Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e4m3fn, float8_e5m2
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: y2ScaleOut
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: [3]
  formats: ND
  noncontiguous: no
