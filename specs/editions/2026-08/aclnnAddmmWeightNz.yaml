format: 1
api: aclnnAddmmWeightNz
source: ops-nn/matmul/mat_mul_v3/docs/aclnnAddmmWeightNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, mat1, mat2, out, cubeMathType, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks:
    atlas-a2, atlas-a3: 1-2
    ascend-950: unknown
  formats: ND
  noncontiguous: yes
- name: mat1
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: mat2
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16
  ranks: [4]
  formats: FRACTAL_NZ
- name: beta
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, float64, int8, int16, int32, int64, uint8
- name: alpha
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, float64, int8, int16, int32, int64, uint8
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32
  ranks: [2]
  formats: ND
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3, 4]
