format: 1
api: aclnnCumsum
source: ops-math/math/cumsum/docs/aclnnCumsum.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, dim, dtype, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, int32, float64, uint8, int8, int16, int64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, int32, float64, uint8, int8, int16, int64, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: dtype
  ctype: aclDataType
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, int32, float64, uint8, int8, int16, int64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, int32, float64, uint8, int8, int16, int64, complex64, complex128, bfloat16
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, int32, float64, uint8, int8, int16, int64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, int32, float64, uint8, int8, int16, int64, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
