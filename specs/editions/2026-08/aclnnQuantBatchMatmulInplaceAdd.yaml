format: 1
api: aclnnQuantBatchMatmulInplaceAdd
source: ops-nn/matmul/quant_batch_matmul_inplace_add/docs/aclnnQuantBatchMatmulInplaceAdd.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [groupSize, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: float8_e4m3fn, float8_e5m2, hifloat8
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: float8_e4m3fn, float8_e5m2, hifloat8
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: x1Scale
  ctype: aclTensor*
  role: input
  dtypes: float8_e8m0fnu, float32
  ranks: [1, 3]
  formats: ND
  noncontiguous: yes
- name: x2Scale
  ctype: aclTensor*
  role: input
  dtypes: float8_e8m0fnu, float32
  ranks: [1, 3]
  formats: ND
  noncontiguous: yes
- name: yRef
  ctype: aclTensor*
  role: inout
  dtypes: float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: transposeX1
  ctype: bool
  role: input
- name: transposeX2
  ctype: bool
  role: input
- name: groupSize
  ctype: int64_t
  role: input
combinations:
  ascend-950:
  - {x1: [float8_e5m2, float8_e4m3fn], x2: [float8_e5m2, float8_e4m3fn], x1Scale: float8_e8m0fnu, x2Scale: float8_e8m0fnu, yRef: float32}
  - {x1: [float8_e5m2, float8_e4m3fn], x2: [float8_e5m2, float8_e4m3fn]}
  - {x1: hifloat8, x2: hifloat8, x1Scale: float32, x2Scale: float32, yRef: float32}
  - {x1: hifloat8, x2: hifloat8}
