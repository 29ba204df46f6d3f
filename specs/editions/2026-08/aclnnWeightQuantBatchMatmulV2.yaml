format: 1
api: aclnnWeightQuantBatchMatmulV2
source: ops-nn/matmul/weight_quant_batch_matmul_v2/docs/aclnnWeightQuantBatchMatmulV2.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic:
  atlas-inference, atlas-a2, atlas-a3: no
  ascend-950: yes
statuses: [161001, 161002, 361001]
limits: [antiquantOffsetOptional, quantScaleOptional, quantOffsetOptional, biasOptional, antiquantGroupSize, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16
    default: float16, bfloat16
  ranks:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: [2]
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: int8
    atlas-a2, atlas-a3: int8, int4, int32
    ascend-950: int8, int4, float8_e4m3fn, hifloat8, int32, float32, float4_e2m1fn
  ranks:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: [2]
  formats: ND, FRACTAL_NZ
  noncontiguous: yes
- name: antiquantScale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16, uint64, int64
    ascend-950: float16, bfloat16, float8_e8m0fnu
  ranks:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: 1-2
  formats: ND
  noncontiguous: yes
- name: antiquantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16, int32
    ascend-950: float16, bfloat16
  ranks:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: 1-2
  formats: ND
  noncontiguous: yes
- name: quantScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: uint64
    ascend-950: []
  ranks:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: 1-2
  formats: ND
  noncontiguous: no
- name: quantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: float32
    ascend-950: []
  ranks:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: 1-2
  formats: ND
  noncontiguous:
    atlas-inference, ascend-950: unknown
    atlas-a2, atlas-a3: no
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float32, float16
    ascend-950: float32, float16, bfloat16
  ranks:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: 1-2
  formats: ND
- name: antiquantGroupSize
  ctype: int
  role: input
- name: y
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16, int8
    ascend-950: float16, bfloat16
  ranks:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: [2]
  formats: ND
  noncontiguous: yes
