format: 1
api: aclnnQuantMatmulDequant
source: ops-nn/matmul/quant_matmul_dequant/docs/aclnnQuantMatmulDequant.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: no
  atlas-inference: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x, weight, weightScale, biasOptional, xScaleOptional, xOffsetOptional, smoothScaleOptional, xQuantMode, transposeWeight, out, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: [2, 4]
  formats: FRACTAL_NZ, ND
  noncontiguous: yes
- name: weightScale
  ctype: aclTensor*
  role: input
  dtypes: float32, int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
- name: xScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
- name: xOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
- name: smoothScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: xQuantMode
  ctype: char*
  role: input
  values: [pertoken, pertensor]
- name: transposeWeight
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
