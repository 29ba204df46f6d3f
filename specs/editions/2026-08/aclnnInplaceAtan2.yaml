format: 1
api: aclnnInplaceAtan2
source: ops-math/math/atan2/docs/aclnnAtan2&aclnnInplaceAtan2.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, other]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
