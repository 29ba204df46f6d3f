format: 1
api: aclnnMeanV2
source: ops-math/math/reduce_mean/docs/aclnnMeanV2.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, dim, noopWithEmptyAxes]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: keepDim
  ctype: bool
  role: input
- name: noopWithEmptyAxes
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
