format: 1
api: aclnnInplaceHardtanh
source: ops-math/conversion/clip_by_value_v2/docs/aclnnHardtanh&aclnnInplaceHardtanh.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: unknown
statuses: [161001, 161002]
limits: [clipValueMin, clipValueMax]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
    default: float16, float32, float64, int8, uint8, int16, int32, int64
- name: clipValueMin
  ctype: aclScalar*
  role: input
  dtypes: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
- name: clipValueMax
  ctype: aclScalar*
  role: input
  dtypes: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
