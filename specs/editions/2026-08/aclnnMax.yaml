format: 1
api: aclnnMax
source: ops-math/math/reduce_max/docs/aclnnMax.md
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
    atlas-training, atlas-inference: float16, float32, float64, uint8, int8, int16, int32, int64, bool
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, uint8, int8, int16, int32, int64, bool
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
  formats: ND
  noncontiguous: yes
