format: 1
api: aclnnProdDim
source: ops-math/math/reduce_prod/docs/aclnnProdDim.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, int8, uint8, int16, int32, int64, bool, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bool, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: keepDim
  ctype: bool
  role: input
- name: dtype
  ctype: aclDataType
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, int8, uint8, int16, int32, int64, bool, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bool, complex64, complex128, bfloat16
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, int8, uint8, int16, int32, int64, bool, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bool, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
