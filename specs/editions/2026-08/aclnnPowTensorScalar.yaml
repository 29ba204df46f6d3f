format: 1
api: aclnnPowTensorScalar
source: ops-math/math/pow/docs/aclnnPowTensorScalar&aclnnInplacePowTensorScalar.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, exponent, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, bool, uint8, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, bool, uint8, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
- name: exponent
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, bool, uint8, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, bool, uint8, complex64, complex128, bfloat16
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, bool, int16, int32, int64, int8, uint8, complex64, complex128, uint16, uint32, uint64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bool, int16, int32, int64, int8, uint8, complex64, complex128, bfloat16, uint16, uint32, uint64
  formats: ND
