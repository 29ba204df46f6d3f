format: 1
api: aclnnBatchMatmulQuant
source: ops-nn/matmul/batch_matmul_quant/docs/aclnnBatchMatmulQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [quantParam]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: float16
  ranks: [2]
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: float16
  ranks: [2]
  noncontiguous: yes
- name: quantParam
  ctype: aclTensor*
  role: input
  dtypes: uint64
  ranks: [1]
  formats: NC1HWC0
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16
  ranks: [1]
  noncontiguous: yes
- name: transposeX1
  ctype: bool
  role: input
- name: transposeX2
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: int8
  formats: ND
