format: 1
api: aclnnInplaceOne
source: ops-math/math/ones_like/docs/aclnnInplaceOne.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int8, int16, int32, int64, uint8, uint16, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, uint16, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
