format: 1
api: aclnnGeScalar
source: ops-math/math/greater_equal/docs/aclnnGeScalar&aclnnInplaceGeScalar.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [other, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float64, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float64, bfloat16, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float64, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float64, bfloat16, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float64, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float64, bfloat16, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
