format: 1
api: aclnnSwigluBackwardMxQuantWithDualAxis
source: ops-nn/quant/swiglu_backward_mx_quant_with_dual_axis/docs/aclnnSwigluBackwardMxQuantWithDualAxis.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [x, yGrad, groupIndexOptional, roundModeOptional, scaleAlg, dstDtype, maxDtypeValue, mxscale1Out, mxscale2Out, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 2-6
  formats: ND
  noncontiguous: yes
- name: yGrad
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float16, bfloat16
  ranks: 2-6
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
- name: scaleAlg
  ctype: int64_t
  role: input
- name: dstDtype
  ctype: int64_t
  role: input
- name: maxDtypeValue
  ctype: double
  role: input
- name: y1Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e4m3fn
  ranks: 2-6
  formats: ND
  noncontiguous: yes
- name: mxscale1Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: 3-7
  formats: ND
  noncontiguous: yes
- name: y2Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e4m3fn
  ranks: 2-6
  formats: ND
  noncontiguous: yes
- name: mxscale2Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: 3-7
  formats: ND
  noncontiguous: yes
