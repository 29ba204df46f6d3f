format: 1
api: aclnnSparse4to2QuantMatmulWeightNz
source: ops-nn/matmul/sparse4to2quant_matmul/docs/aclnnSparse4to2QuantMatmulWeightNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, sparseWeight, index, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: sparseWeight
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: [2]
  formats: FRACTAL_NZ
  noncontiguous: no
- name: index
  ctype: aclTensor*
  role: input
  dtypes: uint8
  ranks: [4]
  formats: ND
  noncontiguous: no
- name: xScale
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: sparseWeightScale
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: no
