format: 1
api: aclnnTransposeQuantBatchMatMulWeightNz
source: ops-nn/matmul/transpose_quant_batch_mat_mul/docs/aclnnTransposeQuantBatchMatMulWeightNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x1, x2, bias, x1Scale, x2Scale, batchSplitFactor, out, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: float8_e4m3fn
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: float8_e4m3fn
  ranks: [5]
  formats: FRACTAL_NZ
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  dtypes: unknown
- name: x1Scale
  ctype: aclTensor*
  role: input
  dtypes: float8_e8m0fnu
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: x2Scale
  ctype: aclTensor*
  role: input
  dtypes: float8_e8m0fnu
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: dtype
  ctype: int32_t
  role: input
  values: [1, 27]
- name: groupSize
  ctype: int64_t
  role: input
- name: permX1
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: permX2
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: permY
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: batchSplitFactor
  ctype: int32_t
  role: input
  values: [1]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
