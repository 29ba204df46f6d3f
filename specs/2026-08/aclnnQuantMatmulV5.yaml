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
  same_as: out
  dtypes:
    atlas-inference: []
    atlas-a2, atlas-a3, ascend-950: unknown
  ranks:
    atlas-inference, atlas-a2, atlas-a3: 2-6
    ascend-950: unknown
  formats: [ND]
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes:
    atlas-inference: []
    atlas-a2, atlas-a3, ascend-950: unknown
  formats: unknown
  noncontiguous: yes
- name: x1Scale
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: []
    ascend-950: unknown
  ranks: unknown
  formats:
    atlas-inference, atlas-a2, atlas-a3: unknown
    ascend-950: [ND]
  noncontiguous:
    atlas-inference, atlas-a2, atlas-a3: yes
    ascend-950: unknown
- name: x2Scale
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes:
    atlas-inference: []
    atlas-a2, atlas-a3, ascend-950: unknown
  ranks: unknown
  formats:
    atlas-inference, atlas-a2, atlas-a3: unknown
    ascend-950: [ND]
  noncontiguous:
    atlas-inference, atlas-a2, atlas-a3: yes
    ascend-950: unknown
- name: yScale
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: []
    ascend-950: unknown
  ranks:
    atlas-inference, atlas-a2, atlas-a3: [2]
    ascend-950: unknown
  formats: [ND]
  noncontiguous: no
- name: x1Offset
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes:
    atlas-inference: [float16]
    atlas-a2, atlas-a3, ascend-950: unknown
- name: x2Offset
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes:
    atlas-inference: [float16]
    atlas-a2, atlas-a3, ascend-950: unknown
  ranks:
    atlas-inference: 1-2
    atlas-a2, atlas-a3, ascend-950: unknown
  formats:
    atlas-inference, ascend-950: [ND]
    atlas-a2, atlas-a3: unknown
- name: yOffset
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: []
    ascend-950: unknown
  ranks:
    atlas-inference: [1]
    atlas-a2, atlas-a3, ascend-950: unknown
  formats: [ND]
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes:
    atlas-inference: []
    atlas-a2, atlas-a3, ascend-950: unknown
  ranks: unknown
  formats:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: [ND]
  noncontiguous: no
- name: transposeX1
  ctype: bool
  role: input
  same_as: out
  dtypes:
    atlas-inference: [float16]
    atlas-a2, atlas-a3: [int32]
    ascend-950: unknown
- name: transposeX2
  ctype: bool
  role: input
  same_as: out
  dtypes:
    atlas-inference: [float16]
    atlas-a2, atlas-a3: [int32]
    ascend-950: unknown
- name: groupSize
  ctype: int64_t
  role: input
  same_as: out
  dtypes:
    atlas-inference: [float16]
    atlas-a2, atlas-a3: [int32]
    ascend-950: unknown
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: [float16]
    atlas-a2, atlas-a3: [int32]
    ascend-950: unknown
  ranks:
    atlas-inference: [2]
    atlas-a2, atlas-a3: 2-6
    ascend-950: unknown
  formats: [ND]
