format: 1
api: aclnnCumsumV2
source: ops-math/math/cumsum/docs/aclnnCumsumV2.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, dim, out]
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
- name: exclusive
  ctype: bool
  role: input
- name: reverse
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, int32, float64, uint8, int8, int16, int64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, int32, float64, uint8, int8, int16, int64, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
