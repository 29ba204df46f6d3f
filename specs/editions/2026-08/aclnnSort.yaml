format: 1
api: aclnnSort
source: ops-math/math/sort/docs/aclnnSort.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, dim, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, ascend-950: bfloat16, float16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool
    atlas-a2, atlas-a3: bfloat16, float16, float32, int8, int16, int32, int64, uint8, bool
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: stable
  ctype: bool
  role: input
- name: dim
  ctype: int64_t
  role: input
- name: descending
  ctype: bool
  role: input
- name: valuesOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, bool, uint16, uint32, uint64
    atlas-a2, atlas-a3: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, bool
    ascend-950: bfloat16, float16, float32, int8, int16, int32, int64, uint8, bool, uint16, uint32, uint64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: indicesOut
  ctype: aclTensor*
  role: output
  dtypes: int64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
