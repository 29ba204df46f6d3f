format: 1
api: aclnnEqScalar
source: ops-math/math/equal/docs/aclnnEqScalar&aclnnInplaceEqScalar.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float64, float16, float32, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint32, uint64
    atlas-a2, atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
    ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float64, float16, float32, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint32, uint64
    atlas-a2, atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
    ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float64, float16, float32, int64, int32, int8, uint8, bool, int16, complex64, complex128
    atlas-a2, atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
    ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64, uint32, uint16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
