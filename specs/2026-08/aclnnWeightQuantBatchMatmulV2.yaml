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
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: unknown
    ascend-950: float16, bfloat16
  ranks:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: [2]
  formats: ND
  noncontiguous: unknown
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
- name: antiquantScale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: unknown
    ascend-950: float16, bfloat16, float8_e8m0fnu
  ranks:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: 1-2
  formats: ND
- name: antiquantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: unknown
    ascend-950: float16, bfloat16
  formats: ND
- name: quantScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: uint64
    atlas-a2, atlas-a3: unknown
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
    atlas-inference: float32
    atlas-a2, atlas-a3: unknown
    ascend-950: []
  formats: ND
  noncontiguous:
    atlas-inference, ascend-950: unknown
    atlas-a2, atlas-a3: no
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: unknown
    ascend-950: float16, float32, bfloat16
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
    atlas-inference: float16, bfloat16, int8
    atlas-a2, atlas-a3: unknown
    ascend-950: float16, bfloat16
  ranks:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: [2]
  formats: ND
