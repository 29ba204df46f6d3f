format: 1
api: aclnnNeTensor
source: ops-math/math/not_equal/docs/aclnnNeTensor&aclnnInplaceNeTensor.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64, uint32, uint16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
