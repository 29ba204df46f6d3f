format: 1
api: aclnnQuantMatmulV2
source: ops-nn/matmul/quant_matmul/docs/aclnnQuantMatmulV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x2, bias, deqScale, out, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: 2-3
  formats: ND
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: 2-3
  formats: ND
- name: bias
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [1]
  formats: ND
- name: deqScale
  ctype: aclTensor*
  role: input
  dtypes: uint64
  ranks: [1]
  formats: ND
- name: adjX1
  ctype: bool
  role: input
- name: adjX2
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
