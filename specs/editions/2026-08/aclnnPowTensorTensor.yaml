format: 1
api: aclnnPowTensorTensor
source: ops-math/math/pow/docs/aclnnPowTensorTensor&aclnnInplacePowTensorTensor.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, exponent, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int16, bool, int32, int64, int8, uint8, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int16, bool, int32, int64, int8, uint8, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: exponent
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int16, bool, int32, int64, int8, uint8, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int16, bool, int32, int64, int8, uint8, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, bool, int16, int32, int64, int8, uint8, complex64, complex128, uint16, uint32, uint64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bool, int16, int32, int64, int8, uint8, complex64, complex128, bfloat16, uint16, uint32, uint64
  formats: ND
  noncontiguous: yes
