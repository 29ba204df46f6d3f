format: 1
api: aclnnQuantMatmulV4
source: ops-nn/matmul/quant_batch_matmul_v3/docs/aclnnQuantMatmulV4.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic:
  atlas-inference, ascend-950: yes
  atlas-a2, atlas-a3: unknown
statuses: [161001, 161002]
limits: [x1, x2, scale, offset, pertokenScaleOptional, bias, transposeX1, transposeX2, out, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: int8
    atlas-a2, atlas-a3: int8, int32, int4
    ascend-950: int8, int4
  ranks: 2-6
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: int8
    atlas-a2, atlas-a3: int8, int32, int4
    ascend-950: int8, int4
  formats: ND, FRACTAL_NZ
  noncontiguous: yes
  ranks: 2-6
- name: scale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: uint64, int64, float32
    atlas-a2, atlas-a3, ascend-950: uint64, int64, float32, bfloat16
  ranks: [1]
  formats: ND
- name: offset
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
- name: pertokenScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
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
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: float16, int8
    atlas-a2, atlas-a3, ascend-950: float16, int8, bfloat16, int32
  ranks: 2-6
  formats: ND
  noncontiguous: yes
combinations:
  atlas-inference:
  - {x1: int8, x2: int8, scale: [uint64, int64], bias: int32, out: [float16, int8]}
  - {x1: int8, x2: int8, scale: float32, bias: int32, out: float16}
  atlas-a2, atlas-a3:
  - {x1: int8, x2: int8, scale: [uint64, int64], bias: int32, out: [float16, int8]}
  - {x1: int8, x2: int8, scale: [float32, bfloat16], bias: int32, out: int32}
  - {x1: int8, x2: int8, scale: [float32, bfloat16], bias: [int32, bfloat16, float32], out: bfloat16}
  - {x1: int8, x2: int8, scale: float32, bias: [int32, float16, float32], out: float16}
  - {x1: [int4, int32], x2: [int4, int32], scale: [uint64, int64], bias: int32, out: float16}
  - {x1: [int4, int32], x2: [int4, int32], scale: [float32, bfloat16], bias: [int32, bfloat16, float32], out: bfloat16}
  - {x1: [int4, int32], x2: [int4, int32], scale: float32, bias: [int32, float16, float32], out: float16}
  ascend-950:
  - {x1: int8, x2: int8, scale: [uint64, int64], bias: int32, out: [float16, bfloat16, int8]}
  - {x1: int8, x2: int8, scale: [float32, bfloat16], bias: int32, out: int32}
  - {x1: int8, x2: int8, scale: [float32, bfloat16], bias: [int32, bfloat16, float32], out: bfloat16}
  - {x1: int8, x2: int8, scale: float32, bias: [int32, float16, float32], out: float16}
  - {x1: int4, x2: int4, scale: [uint64, int64], bias: int32, out: float16}
  - {x1: int4, x2: int4, scale: [float32, bfloat16], bias: [int32, bfloat16, float32], out: bfloat16}
  - {x1: int4, x2: int4, scale: float32, bias: [int32, float16, float32], out: float16}
