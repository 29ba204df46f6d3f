format: 1
api: aclnnInplaceNeScalar
source: ops-math/math/not_equal/docs/aclnnNeScalar&aclnnInplaceNeScalar.md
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
    atlas-training: float64, float16, float32, int32, int64, int8, uint8, int16, bool, complex64, complex128
    atlas-a2, atlas-a3: float64, float16, bfloat16, float32, int32, int64, int8, uint8, int16, bool, complex64, complex128
    ascend-950: float64, float16, bfloat16, float32, int32, int64, uint64, int8, uint8, int16, bool, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float64, float16, float32, int32, int64, int8, uint8, int16, bool, complex64, complex128
    atlas-a2, atlas-a3: float64, float16, bfloat16, float32, int32, int64, int8, uint8, int16, bool, complex64, complex128
    ascend-950: float64, float16, bfloat16, float32, int32, int64, uint64, int8, uint8, int16, bool, complex64, complex128
