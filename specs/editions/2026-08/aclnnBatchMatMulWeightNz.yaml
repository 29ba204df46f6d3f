format: 1
api: aclnnBatchMatMulWeightNz
source: ops-nn/matmul/batch_mat_mul_v3/docs/aclnnBatchMatMulWeightNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, mat2, out, cubeMathType, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: mat2
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16
  ranks: [5]
  formats: FRACTAL_NZ
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16
  ranks: [3]
  formats: ND
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3]
