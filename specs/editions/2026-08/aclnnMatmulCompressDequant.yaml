format: 1
api: aclnnMatmulCompressDequant
source: ops-nn/matmul/matmul_v2_compress_dequant/docs/aclnnMatmulCompressDequant.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: no
  atlas-inference: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x1, bias, offsetW, offsetX, compressInfo]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: [2]
  formats: ND
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: [1]
  formats: ND
- name: compressIndex
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: [1]
  formats: ND
- name: bias
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: [2]
  formats: ND
- name: deqScale
  ctype: aclTensor*
  role: input
  dtypes: uint64
  ranks: [2]
  formats: ND
- name: offsetW
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
- name: offsetX
  ctype: int
  role: input
  values: [0]
- name: compressInfo
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16
  ranks: [2]
  formats: ND
