format: 1
api: aclnnMaxV2
source: ops-math/math/reduce_max/docs/aclnnMaxV2.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [dims, noopWithEmptyDims, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, int8, int16, int32, int64, uint8, float64, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, int8, int16, int32, int64, uint8, float64, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dims
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: keepDims
  ctype: bool
  role: input
- name: noopWithEmptyDims
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16, int8, int16, int32, int64, uint8, float64, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, int8, int16, int32, int64, uint8, float64, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
