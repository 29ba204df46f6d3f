format: 1
api: aclnnQuantMatmulV5
source: ops-nn/matmul/quant_batch_matmul_v4/docs/aclnnQuantMatmulV5.md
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
    atlas-a2, atlas-a3, ascend-950: unknown
  ranks:
    atlas-inference, atlas-a2, atlas-a3: 2-6
    ascend-950: unknown
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: int8
    atlas-a2, atlas-a3, ascend-950: unknown
  formats: unknown
  noncontiguous: yes
- name: x1Scale
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: float32
    ascend-950: float32, float8_e8m0fnu
  ranks: unknown
  formats:
    atlas-inference, atlas-a2, atlas-a3: unknown
    ascend-950: ND
  noncontiguous:
    atlas-inference, atlas-a2, atlas-a3: yes
    ascend-950: unknown
- name: x2Scale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32
    atlas-a2, atlas-a3: unknown
    ascend-950: bfloat16, float16
  ranks: unknown
  formats:
    atlas-inference, atlas-a2, atlas-a3: unknown
    ascend-950: ND
  noncontiguous:
    atlas-inference, atlas-a2, atlas-a3: yes
    ascend-950: unknown
- name: yScale
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference, ascend-950: uint64, int64
    atlas-a2, atlas-a3: []
  ranks:
    atlas-inference, atlas-a2, atlas-a3: [2]
    ascend-950: unknown
  formats: ND
  noncontiguous: no
- name: x1Offset
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
- name: x2Offset
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: unknown
  ranks:
    atlas-inference: 1-2
    atlas-a2, atlas-a3, ascend-950: unknown
  formats:
    atlas-inference, ascend-950: ND
    atlas-a2, atlas-a3: unknown
- name: yOffset
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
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
    atlas-a2, atlas-a3, ascend-950: unknown
  ranks: unknown
  formats:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: ND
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
    atlas-a2, atlas-a3: int32
    ascend-950: unknown
  ranks:
    atlas-inference: [2]
    atlas-a2, atlas-a3: 2-6
    ascend-950: unknown
  formats: ND
