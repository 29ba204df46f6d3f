format: 1
api: aclnnGroupedDynamicMxQuant
source: ops-nn/quant/grouped_dynamic_mx_quant/docs/aclnnGroupedDynamicMxQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [groupIndex, roundMode, dstType, blocksize, y]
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
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: roundMode
  ctype: char*
  role: input
  values: [rint]
- name: dstType
  ctype: int64_t
  role: input
  values: [35, 36]
- name: blocksize
  ctype: int64_t
  role: input
  values: [32]
- name: y
  ctype: aclTensor*
  role: output
  dtypes: float8_e4m3fn, float8_e5m2
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: mxscale
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: [3]
  formats: ND
  noncontiguous: no
