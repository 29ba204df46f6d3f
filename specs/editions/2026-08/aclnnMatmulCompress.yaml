format: 1
api: aclnnMatmulCompress
source: ops-nn/matmul/matmul_compress/docs/aclnnMatmulCompress.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: no
  atlas-inference: yes
deterministic: yes
statuses: [161001, 161002]
limits: [bias]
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
  dtypes: float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: compressIndex
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16
  ranks: [2]
  formats: ND
