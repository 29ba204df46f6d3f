format: 1
api: aclnnWeightQuantBatchMatmul
source: ops-nn/matmul/weight_quant_batch_matmul/docs/aclnnWeightQuantBatchMatmul.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x1, x2, diagonalMatrix, deqOffset, deqScale, addOffset, mulScale, out]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: float16
  ranks: [2]
  formats: ND
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: [2]
  formats: ND
- name: diagonalMatrix
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int8
  ranks: [2]
  formats: ND
- name: deqOffset
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  formats: ND
- name: deqScale
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: uint64
  formats: ND
- name: addOffset
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16
  formats: ND
- name: mulScale
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16
  formats: ND
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
- name: transposeX1
  ctype: bool
  role: input
- name: transposeX2
  ctype: bool
  role: input
- name: antiquantScale
  ctype: float
  role: input
- name: antiquantOffset
  ctype: float
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16, int8
  formats: ND
