format: 1
api: aclnnDynamicMxQuantV2
source: ops-nn/quant/dynamic_mx_quant/docs/aclnnDynamicMxQuantV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [x, axis, roundModeOptional, dstType, blocksize, scaleAlg, dstTypeMax, yOut, mxscaleOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: axis
  ctype: int64_t
  role: input
- name: roundModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [rint, floor, round]
- name: dstType
  ctype: int64_t
  role: input
  values: [35, 36, 40, 41]
- name: blocksize
  ctype: int64_t
  role: input
- name: scaleAlg
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: dstTypeMax
  ctype: double
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: float4_e2m1fn, float4_e1m2, float8_e4m3fn, float8_e5m2
  ranks: 1-7
  formats: ND
  noncontiguous: no
- name: mxscaleOut
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: 1-8
  formats: ND
  noncontiguous: no
