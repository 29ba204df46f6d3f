format: 1
api: aclnnInplaceLogicalAnd
source: ops-math/math/logical_and/docs/aclnnLogicalAnd&aclnnInplaceLogicalAnd.md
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
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
