format: 1
api: aclnnScatterNdUpdate
source: ops-nn/index/scatter_nd_update/docs/aclnnScatterNdUpdate.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561103]
limits: [indices, constraints]
parameters:
- name: varRef
  ctype: aclTensor*
  role: inout
  same_as: updates
  dtypes:
    atlas-a2, atlas-a3: float16, bfloat16, float32, int64, bool, int8
    ascend-950: float16, bfloat16, float32, int64, bool, int8, float8_e4m3fn, float8_e5m2, hifloat8
  ranks: 1-8
  formats: ND
  noncontiguous:
    atlas-a2, atlas-a3: unknown
    ascend-950: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  formats: ND
  noncontiguous: yes
- name: updates
  ctype: aclTensor*
  role: input
  same_as: varRef
  dtypes:
    atlas-a2, atlas-a3: float16, bfloat16, float32, int64, bool, int8
    ascend-950: float16, bfloat16, float32, int64, bool, int8, float8_e4m3fn, float8_e5m2, hifloat8
  formats: ND
  noncontiguous: yes
