format: 1
api: aclnnWeightQuantBatchMatmulV3
source: ops-nn/matmul/weight_quant_batch_matmul_v2/docs/aclnnWeightQuantBatchMatmulV3.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic:
  atlas-a2, atlas-a3: no
  ascend-950: yes
statuses: [161001, 161002, 361001]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  formats: ND
  noncontiguous: unknown
- name: weight
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: int8, int4, int32
    ascend-950: int8, int4, int32, float8_e4m3fn, hifloat8, float32, float4_e2m1fn
  ranks: [2]
  formats:
    atlas-a2, atlas-a3: unknown
    ascend-950: ND, FRACTAL_NZ
- name: antiquantScale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: unknown
    ascend-950: float16, bfloat16, float8_e8m0fnu
  formats: ND
- name: antiquantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2, atlas-a3: float16, bfloat16, int32
    ascend-950: float16, bfloat16
  formats: ND
- name: quantScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2, atlas-a3: uint64
    ascend-950: []
  formats: ND
- name: quantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2, atlas-a3: float32
    ascend-950: []
  formats: ND
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2, atlas-a3: float32, float16
    ascend-950: float32, float16, bfloat16
  ranks: 1-2
  formats: ND
- name: antiquantGroupSize
  ctype: int
  role: input
- name: innerPrecise
  ctype: int
  role: input
- name: y
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2, atlas-a3: unknown
    ascend-950: float16, bfloat16
  ranks: [2]
  formats: ND
