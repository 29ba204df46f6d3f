format: 1
api: aclnnCummin
source: ops-math/math/cummin/docs/aclnnCummin.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, dim, valuesOut, indicesOut, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float64, uint8, int8, int16, int32, int64, float16, bool
    atlas-a2, atlas-a3, ascend-950: float32, float64, uint8, int8, int16, int32, int64, float16, bfloat16, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: valuesOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float64, uint8, int8, int16, int32, int64, float16, bool
    atlas-a2, atlas-a3, ascend-950: float32, float64, uint8, int8, int16, int32, int64, float16, bfloat16, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: indicesOut
  ctype: aclTensor*
  role: output
  dtypes: int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
