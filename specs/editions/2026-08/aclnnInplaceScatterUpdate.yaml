format: 1
api: aclnnInplaceScatterUpdate
source: ops-nn/index/scatter/docs/aclnnInplaceScatterUpdate.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [data, indices, updates, axis, constraints]
parameters:
- name: data
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: int8, float16, float32, int32
    atlas-a2, atlas-a3: int8, uint8, float16, float32, int32, bfloat16
    ascend-950: int8, uint8, float16, float32, int32, bfloat16, float8_e4m3fn, float8_e5m2, hifloat8
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: 0-2
  formats: ND
  noncontiguous: yes
- name: updates
  ctype: aclTensor*
  role: input
  same_as: data
  dtypes:
    atlas-training: int8, float16, float32, int32
    atlas-a2, atlas-a3: int8, uint8, float16, float32, int32, bfloat16
    ascend-950: int8, uint8, float16, float32, int32, bfloat16, float8_e4m3fn, float8_e5m2, hifloat8
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: axis
  ctype: int64_t
  role: input
