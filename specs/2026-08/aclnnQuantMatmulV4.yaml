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
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: int8
    atlas-a2, atlas-a3: int8, int32, int4
    ascend-950: int8, int4
  ranks:
    atlas-inference, ascend-950: 2-6
    atlas-a2, atlas-a3: unknown
  formats:
    atlas-inference, ascend-950: ND
    atlas-a2, atlas-a3: unknown
  noncontiguous: no
- name: x2
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: int8
    atlas-a2, atlas-a3: int8, int32, int4
    ascend-950: int8, int4
  formats:
    atlas-inference, atlas-a2, atlas-a3: unknown
    ascend-950: ND, FRACTAL_NZ
  noncontiguous: no
- name: scale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: uint64, int64, float32
    atlas-a2, atlas-a3, ascend-950: uint64, int64, float32, bfloat16
  ranks:
    atlas-inference, ascend-950: [1]
    atlas-a2, atlas-a3: unknown
  formats:
    atlas-inference, ascend-950: ND
    atlas-a2, atlas-a3: unknown
- name: offset
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks:
    atlas-inference, ascend-950: [1]
    atlas-a2, atlas-a3: unknown
  formats:
    atlas-inference, ascend-950: ND
    atlas-a2, atlas-a3: unknown
- name: pertokenScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks:
    atlas-inference, ascend-950: [1]
    atlas-a2, atlas-a3: unknown
  formats:
    atlas-inference, ascend-950: ND
    atlas-a2, atlas-a3: unknown
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: int32
    atlas-a2, atlas-a3, ascend-950: int32, bfloat16, float16, float32
  ranks:
    atlas-inference, ascend-950: [1, 3]
    atlas-a2, atlas-a3: unknown
  formats:
    atlas-inference, ascend-950: ND
    atlas-a2, atlas-a3: unknown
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
  ranks:
    atlas-inference, ascend-950: [3]
    atlas-a2, atlas-a3: unknown
  formats:
    atlas-inference, ascend-950: ND
    atlas-a2, atlas-a3: unknown
  noncontiguous: yes
