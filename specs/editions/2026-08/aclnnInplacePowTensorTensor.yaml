format: 1
api: aclnnInplacePowTensorTensor
source: ops-math/math/pow/docs/aclnnPowTensorTensor&aclnnInplacePowTensorTensor.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, exponent, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int32, int64, int8, uint8, complex64, complex128, int16
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int8, uint8, complex64, complex128, int16, bfloat16
  formats: ND
  noncontiguous: yes
- name: exponent
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int32, int64, int8, uint8, complex64, complex128, int16
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int8, uint8, complex64, complex128, int16, bfloat16
  formats: ND
  noncontiguous: yes
