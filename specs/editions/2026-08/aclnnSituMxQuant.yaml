format: 1
api: aclnnSituMxQuant
source: ops-nn/quant/situ_mx_quant/docs/aclnnSituMxQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [x, beta, linearBeta, axis, dstType, roundModeOptional, yOut, yScaleOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: float
  role: input
- name: linearBeta
  ctype: float
  role: input
- name: activateLeft
  ctype: bool
  role: input
- name: axis
  ctype: int64_t
  role: input
  values: [-1]
- name: dstType
  ctype: int64_t
  role: input
  values: [35, 36]
- name: roundModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [rint]
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: float8_e4m3fn, float8_e5m2
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: yScaleOut
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: 2-9
  formats: ND
  noncontiguous: yes
