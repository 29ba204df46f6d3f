format: 1
api: aclnnInplaceFloor
source: ops-math/math/floor/docs/aclnnFloor&aclnnInplaceFloor.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8
    atlas-a2, atlas-a3, ascend-950: float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bfloat16
  ranks: 0-8
  formats: ND
