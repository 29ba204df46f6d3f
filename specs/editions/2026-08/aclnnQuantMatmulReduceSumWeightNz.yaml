format: 1
api: aclnnQuantMatmulReduceSumWeightNz
source: ops-nn/matmul/quant_matmul_reduce_sum/docs/aclnnQuantMatmulReduceSumWeightNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: no
statuses: [161001, 161002]
limits: [x1, x2, x1Scale, x2Scale, yScale, x1Offset, x2Offset, yOffset, bias, transposeX1, transposeX2, groupSize, dims, keepDims]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: [3]
  formats: ND
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: [5]
  formats: FRACTAL_NZ
- name: x1Scale
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: x2Scale
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: yScale
  ctype: aclTensor*
  role: input
  dtypes: unknown
- name: x1Offset
  ctype: aclTensor*
  role: input
  dtypes: unknown
- name: x2Offset
  ctype: aclTensor*
  role: input
  dtypes: unknown
- name: yOffset
  ctype: aclTensor*
  role: input
  dtypes: unknown
- name: bias
  ctype: aclTensor*
  role: input
  dtypes: unknown
- name: transposeX1
  ctype: bool
  role: input
- name: transposeX2
  ctype: bool
  role: input
- name: groupSize
  ctype: int64_t
  role: input
- name: dims
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: keepDims
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
