format: 1
api: aclnnQuantMatmulWeightNz
source: ops-nn/matmul/quant_batch_matmul_v3/docs/aclnnQuantMatmulWeightNz.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: int8
    atlas-a2, atlas-a3: int4, int8
    ascend-950: int8, hifloat8, float8_e4m3fn, float4_e2m1fn
  ranks: 2-6
  formats: ND
  noncontiguous:
    atlas-inference, atlas-a2, atlas-a3: yes
    ascend-950: unknown
- name: x2
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: int8
    atlas-a2, atlas-a3: int4, int8, int32
    ascend-950: int8, hifloat8, float4_e2m1fn, float32, float8_e4m3fn
  ranks: 4-8
  formats: unknown
  noncontiguous:
    atlas-inference, atlas-a2, atlas-a3: no
    ascend-950: unknown
- name: x1Scale
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: []
    atlas-a2, atlas-a3: float32
    ascend-950: float32, float8_e8m0fnu
  ranks: [1, 3, 4, 5, 6, 7]
  formats: ND
- name: x2Scale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: uint64, int64
    atlas-a2, atlas-a3: uint64, int64, float32, bfloat16
    ascend-950: uint64, int64, float32, bfloat16, float8_e8m0fnu, float16
  ranks: [1, 3, 4, 5, 6, 7]
  formats: ND
- name: yScale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: []
    ascend-950: uint64, int64
  ranks: [2]
  formats: ND
- name: x1Offset
  ctype: aclTensor*
  role: input
  dtypes: unknown
- name: x2Offset
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
- name: yOffset
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks:
    atlas-inference, ascend-950: [1]
    atlas-a2, atlas-a3: unknown
  formats: ND
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: int32
    atlas-a2, atlas-a3, ascend-950: int32, bfloat16, float16, float32
  ranks: [1, 3]
  formats: ND
- name: transposeX1
  ctype: bool
  role: input
- name: transposeX2
  ctype: bool
  role: input
- name: groupSize
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: float16, int8
    atlas-a2, atlas-a3: float16, int8, bfloat16, int32
    ascend-950: float16, int8, bfloat16, int32, float32
  ranks: 2-6
  formats: ND
