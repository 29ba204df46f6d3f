format: 1
api: aclnnInplaceNeTensor
source: ops-math/math/not_equal/docs/aclnnNeTensor&aclnnInplaceNeTensor.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    default: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
  noncontiguous: yes
  ranks: 0-8
  formats: [ND]
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    default: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
  noncontiguous: yes
  ranks: 0-8
  formats: [ND]
