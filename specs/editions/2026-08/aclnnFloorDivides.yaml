format: 1
api: aclnnFloorDivides
source: ops-math/math/floor_div/docs/aclnnFloorDivides&aclnnInplaceFloorDivides.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int32, int64, int16, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int32, int64, int16, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float32, float16, float64, int32, int64, int16, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
