format: 1
api: aclnnDynamicBlockMxQuant
source: ops-nn/quant/dynamic_block_mx_quant/docs/aclnnDynamicBlockMxQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [x, roundModeOptional, dstType, dstTypeMax, yOut, scale2Out, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 2-3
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
  values: [0, 2]
- name: dstTypeMax
  ctype: double
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: float4_e2m1fn, float4_e1m2, float8_e4m3fn, float8_e5m2
  ranks: 2-3
  formats: ND
  noncontiguous: no
- name: scale1Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: scale2Out
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: 3-4
  formats: ND
  noncontiguous: no
