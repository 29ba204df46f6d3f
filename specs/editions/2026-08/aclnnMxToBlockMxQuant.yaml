format: 1
api: aclnnMxToBlockMxQuant
source: ops-nn/quant/mx_to_block_mx_quant/docs/aclnnMxToBlockMxQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [x, mxscale, dstType, y, scale1, scale2, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float4_e2m1fn, float4_e1m2
  ranks: 2-3
  formats: ND
  noncontiguous: no
- name: mxscale
  ctype: aclTensor*
  role: input
  dtypes: float8_e8m0fnu
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: dstType
  ctype: int64_t
  role: input
  values: [35, 36]
- name: y
  ctype: aclTensor*
  role: output
  dtypes: float8_e5m2, float8_e4m3fn
  ranks: 2-3
  formats: ND
  noncontiguous: no
- name: scale1
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: scale2
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: 3-4
  formats: ND
  noncontiguous: no
