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
limits: [antiquantScale, antiquantOffsetOptional, quantOffsetOptional, biasOptional, antiquantGroupSize, innerPrecise, y, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16
    default: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: int8, int4, int32
    ascend-950: int8, int4, int32, float8_e4m3fn, hifloat8, float32, float4_e2m1fn
  ranks: [2]
  formats: ND, FRACTAL_NZ
  noncontiguous: yes
- name: antiquantScale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16, uint64, int64
    ascend-950: float16, bfloat16, float8_e8m0fnu
  formats: ND
  noncontiguous: yes
- name: antiquantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2, atlas-a3: float16, bfloat16, int32
    ascend-950: float16, bfloat16
  formats: ND
  noncontiguous: yes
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
    atlas-inference: float16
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
  values: [0, 1]
- name: y
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16, int8
    ascend-950: float16, bfloat16
  ranks: [2]
  formats: ND
