format: 1
api: aclnnQuantMatmulDequant
source: ops-nn/matmul/quant_matmul_dequant/docs/aclnnQuantMatmulDequant.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: no
  atlas-inference: yes
deterministic: yes
statuses: [161001, 161002, 561002]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: [float16]
  ranks: [2]
  formats: [ND]
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: []
  ranks: [2, 4]
  formats: [FRACTAL_NZ, ND]
  noncontiguous: yes
- name: weightScale
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: []
  ranks: [1]
  formats: [ND]
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes: [float16]
- name: xScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes: [float16]
  formats: [ND]
  noncontiguous: yes
- name: xOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes: [float16]
- name: smoothScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes: [float16]
  ranks: [1]
  formats: [ND]
  noncontiguous: yes
- name: xQuantMode
  ctype: char*
  role: input
  same_as: out
  dtypes: [float16]
- name: transposeWeight
  ctype: bool
  role: input
  same_as: out
  dtypes: [float16]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: [float16]
  ranks: [2]
  formats: [ND]
  noncontiguous: yes
