format: 1
api: aclnnInplacePowTensorScalar
source: ops-math/math/pow/docs/aclnnPowTensorScalar&aclnnInplacePowTensorScalar.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [exponent, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: inout
  dtypes: float32, float16, float64, int32, int64, int8, uint8, complex64, complex128, int16, bfloat16
  formats: ND
  noncontiguous: yes
- name: exponent
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, float64, int32, int64, int8, uint8, complex64, complex128, int16, bfloat16
