format: 1
api: aclnnExp2
source: ops-math/math/pow/docs/aclnnExp2&aclnnInplaceExp2.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference: no
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-200i-500-a2: bool, int8, uint8, int16, int32, int64, float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: bool, int8, uint8, int16, int32, int64, float32, float16, bfloat16, float64
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-200i-500-a2: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64
  formats: ND
  noncontiguous: yes
