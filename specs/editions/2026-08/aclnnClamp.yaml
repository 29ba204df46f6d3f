format: 1
api: aclnnClamp
source: ops-math/conversion/clip_by_value_v2/docs/aclnnClamp.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, clipValueMin, clipValueMax, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, int8, uint8, int16, int32, int64
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: clipValueMin
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, int8, uint8, int16, int32, int64, bool
    atlas-a2, atlas-a3: float16, float32, float64, int8, uint8, int16, int32, int64, bool, bfloat16
    ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
  optional: yes
- name: clipValueMax
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, int8, uint8, int16, int32, int64, bool
    atlas-a2, atlas-a3: float16, float32, float64, int8, uint8, int16, int32, int64, bool, bfloat16
    ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
  optional: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, int8, uint8, int16, int32, int64
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
