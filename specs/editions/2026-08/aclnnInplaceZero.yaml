format: 1
api: aclnnInplaceZero
source: ops-math/math/zero_op/docs/aclnnInplaceZero.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference: int8, int32, int64, uint8, float16, float32, bool, float64, int16, uint16, complex128, complex64
    atlas-a2, atlas-a3: int8, int32, int64, uint8, float16, float32, bool, float64, int16, uint16, complex128, complex64, bfloat16
    ascend-950: int8, int32, int64, uint8, float16, float32, bool, float64, int16, uint16, complex128, complex64, bfloat16, float8_e5m2, float8_e4m3fn, hifloat8, float4_e1m2, float4_e2m1fn
  formats: ND
  noncontiguous: yes
