format: 1
api: aclnnLogicalNot
source: ops-math/math/logical_not/docs/aclnnLogicalNot&aclnnInplaceLogicalNot.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: unknown
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: bool, uint8, int8, int16, int32, int64, float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: bool, uint8, int8, int16, int32, int64, float32, float16, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: bool, uint8, int8, int16, int32, int64, float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: bool, uint8, int8, int16, int32, int64, float32, float16, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
