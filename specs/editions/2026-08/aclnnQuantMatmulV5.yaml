format: 1
api: aclnnQuantMatmulV5
source: ops-nn/matmul/quant_batch_matmul_v4/docs/aclnnQuantMatmulV5.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x1, x2, x1Scale, x2Scale, yScale, x1Offset, x2Offset, bias, groupSize, out, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: int8
    atlas-a2, atlas-a3: int8, int4, int32
    ascend-950: int8, int4, float8_e4m3fn, float8_e5m2, hifloat8, float4_e2m1fn
  ranks: 2-6
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: int8
    atlas-a2, atlas-a3: int8, int4, int32
    ascend-950: int8, int4, float8_e4m3fn, float8_e5m2, hifloat8, float4_e2m1fn
  formats:
    ascend-950: ND
    default: ND, FRACTAL_NZ
  noncontiguous: yes
  ranks: 2-6
- name: x1Scale
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: float32
    ascend-950: float32, float8_e8m0fnu
  ranks: 1-7
  formats: ND
  noncontiguous:
    atlas-inference, atlas-a2, atlas-a3: yes
    ascend-950: unknown
- name: x2Scale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32
    atlas-a2, atlas-a3: uint64, int64, float32, bfloat16
    ascend-950: uint64, int64, float32, bfloat16, float8_e8m0fnu, float16
  ranks: 1-7
  formats: ND
  noncontiguous:
    atlas-inference, atlas-a2, atlas-a3: yes
    ascend-950: unknown
- name: yScale
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: []
    ascend-950: uint64, int64
  ranks:
    atlas-inference, atlas-a2, atlas-a3: [2]
    ascend-950: unknown
  formats: ND
  noncontiguous: no
- name: x1Offset
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
- name: x2Offset
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: []
    default: float32, float16
  ranks: 1-2
  formats: ND
- name: yOffset
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference, ascend-950: []
    atlas-a2, atlas-a3: float32
  ranks:
    atlas-inference: [1]
    atlas-a2, atlas-a3, ascend-950: unknown
  formats: ND
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: int32
    default: int32, float32, bfloat16, float16
  ranks: 1-3
  formats: ND
  noncontiguous: no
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
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, int8, bfloat16, int32
    ascend-950: float16, int8, bfloat16, int32, float32
  ranks: 2-6
  formats: ND
combinations:
  atlas-inference:
  - {x1: int8, x2: int8, x2Scale: float32, bias: int32, out: float16}
  atlas-a2, atlas-a3:
  - {x1: int8, x2: int8, x2Scale: [uint64, int64], bias: int32, out: [float16, int8]}
  - {x1: int8, x2: int8, x2Scale: [float32, bfloat16], bias: int32, out: int32}
  - {x1: int8, x2: int8, x2Scale: [float32, bfloat16], bias: [int32, bfloat16, float32], out: bfloat16}
  - {x1: int8, x2: int8, x2Scale: float32, bias: [int32, float16, float32], out: float16}
  - {x1: [int4, int32], x2: [int4, int32], x2Scale: [uint64, int64], bias: int32, out: float16}
  - {x1: [int4, int32], x2: [int4, int32], x2Scale: [float32, bfloat16], bias: [int32, bfloat16, float32], out: bfloat16}
  - {x1: [int4, int32], x2: [int4, int32], x2Scale: float32, bias: [int32, float16, float32], out: float16}
  - {x1: int8, x2: int32, x2Scale: [uint64, int64], bias: int32, out: [float16, bfloat16]}
  ascend-950:
  - {x1: int8, x2: int8, x2Scale: [uint64, int64], bias: int32, out: [float16, bfloat16, int8]}
  - {x1: int8, x2: int8, x2Scale: [float32, bfloat16], bias: int32, out: int32}
  - {x1: int8, x2: int8, x2Scale: [float32, bfloat16], bias: [int32, bfloat16, float32], out: bfloat16}
  - {x1: int8, x2: int8, x2Scale: float32, bias: [int32, float16, float32], out: float16}
  - {x1: int4, x2: int4, x2Scale: [uint64, int64], bias: int32, out: float16}
  - {x1: int4, x2: int4, x2Scale: [float32, bfloat16], bias: [int32, bfloat16, float32], out: bfloat16}
  - {x1: int4, x2: int4, x2Scale: float32, bias: [int32, float16, float32], out: float16}
  - {x1: [float8_e4m3fn, float8_e5m2], x2: [float8_e4m3fn, float8_e5m2], x2Scale: [uint64, int64, float32, float8_e8m0fnu], bias: float32, out: [float16, bfloat16, float32]}
  - {x1: hifloat8, x2: hifloat8, x2Scale: [uint64, int64, float32], bias: float32, out: [float16, bfloat16, float32]}
  - {x1: float4_e2m1fn, x2: float4_e2m1fn, x2Scale: float8_e8m0fnu, bias: float32, out: [float16, bfloat16, float32]}
  - {x1: float8_e4m3fn, x2: float4_e2m1fn, x2Scale: [float8_e8m0fnu, bfloat16, float16], bias: [float16, bfloat16], out: [float16, bfloat16]}
