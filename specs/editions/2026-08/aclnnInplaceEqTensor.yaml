format: 1
api: aclnnInplaceEqTensor
source: ops-math/math/equal/docs/aclnnEqTensor&aclnnInplaceEqTensor.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, other]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float64, float16, float32, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint32, uint64
    atlas-a2, atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
    ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float64, float16, float32, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint32, uint64
    atlas-a2, atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
    ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
  formats: ND
  noncontiguous: yes
