format: 1
api: aclnnIndexFill
source: ops-nn/index/index_fill_d/docs/aclnnIndexFill&aclnnInplaceIndexFill.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [dim, index, value]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float16, float32, int32, int64, bool, bfloat16
    ascend-950: float16, float32, int32, int64, bool, bfloat16, int8, uint8, int16, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: index
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
- name: value
  ctype: aclScalar*
  role: input
  same_as: self
  dtypes:
    atlas-a2, atlas-a3: float16, float32, int32, int64, bool, bfloat16
    ascend-950: float16, float32, int32, int64, bool, bfloat16, int8, uint8, int16, float64
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-a2, atlas-a3: float16, float32, int32, int64, bool, bfloat16
    ascend-950: float16, float32, int32, int64, bool, bfloat16, int8, uint8, int16, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
