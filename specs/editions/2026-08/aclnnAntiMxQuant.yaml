format: 1
api: aclnnAntiMxQuant
source: ops-nn/quant/anti_mx_quant/docs/aclnnAntiMxQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [mxscale, axis, dstType, y, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float4_e2m1fn, float4_e1m2, float8_e4m3fn, float8_e5m2
  formats: ND
- name: mxscale
  ctype: aclTensor*
  role: input
  dtypes: float8_e8m0fnu
  formats: ND
  noncontiguous: yes
- name: axis
  ctype: int64_t
  role: input
- name: dstType
  ctype: int64_t
  role: input
  values: [0, 1, 27]
- name: y
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, float32
  ranks: 1-7
  formats: ND
