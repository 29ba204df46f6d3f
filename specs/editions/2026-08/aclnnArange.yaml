format: 1
api: aclnnArange
source: ops-math/math/range/docs/aclnnArange.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [start, end, step]
parameters:
- name: start
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, uint8, int8, int16, int32, int64, bool
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
- name: end
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, uint8, int8, int16, int32, int64, bool
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
- name: step
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, uint8, int8, int16, int32, int64, bool
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, int32, int64
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, int32, int64, bfloat16
  formats: ND
