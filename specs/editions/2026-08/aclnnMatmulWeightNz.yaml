format: 1
api: aclnnMatmulWeightNz
source: ops-nn/matmul/mat_mul_v3/docs/aclnnMatmulWeightNz.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic:
  atlas-inference, ascend-950: yes
  atlas-a2, atlas-a3: unknown
statuses: [161001, 161002]
limits: [self, mat2, out, cubeMathType, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: mat2
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: unknown
    atlas-a2, atlas-a3: bfloat16, float16, float32
    ascend-950: float32
  ranks: [4]
  formats: FRACTAL_NZ
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: [2]
  formats: ND
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3, 4]
