format: 1
api: aclnnMin
source: ops-math/math/reduce_min/docs/aclnnMin.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
  formats: ND
  noncontiguous: yes
