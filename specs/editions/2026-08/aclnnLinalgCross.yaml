format: 1
api: aclnnLinalgCross
source: ops-math/math/cross/docs/aclnnLinalgCross.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, dim, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: int8, int16, int32, int64, uint8, float16, float32, float64, complex64, complex128
    atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: int8, int16, int32, int64, uint8, float16, bfloat16, float32, float64, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: int8, int16, int32, int64, uint8, float16, float32, float64, complex64, complex128
    atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: int8, int16, int32, int64, uint8, float16, bfloat16, float32, float64, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: int8, int16, int32, int64, uint8, float16, float32, float64, complex64, complex128
    atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: int8, int16, int32, int64, uint8, float16, bfloat16, float32, float64, complex64, complex128
  formats: ND
  noncontiguous: yes
