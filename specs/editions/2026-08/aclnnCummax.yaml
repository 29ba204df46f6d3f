format: 1
api: aclnnCummax
source: ops-math/math/cummax/docs/aclnnCummax.md
support:
  atlas-training, atlas-a2, atlas-a3: yes
  atlas-inference, atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, dim, valuesOut, indicesOut]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-a2: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    atlas-a3: float16, float32, float64, uint8, int8, int16, int32, int64, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: valuesOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-a2: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    atlas-a3: float16, float32, float64, uint8, int8, int16, int32, int64, bool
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
