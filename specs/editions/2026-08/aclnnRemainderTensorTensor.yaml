format: 1
api: aclnnRemainderTensorTensor
source: ops-math/math/floor_mod/docs/aclnnRemainderTensorTensor&aclnnInplaceRemainderTensorTensor.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3, ascend-950: int32, int64, float16, float32, float64, bfloat16
    default: int32, int64, float16, float32, float64
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3, ascend-950: int32, int64, float16, float32, float64, bfloat16
    default: int32, int64, float16, float32, float64
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: uint8, int8, int16, int32, int64, float16, float32, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: uint8, int8, int16, int32, int64, float16, float32, float64, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
