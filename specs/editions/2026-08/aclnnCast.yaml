format: 1
api: aclnnCast
source: ops-math/math/cast/docs/aclnnCast.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool, complex32, complex64, complex128, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1fn, float4_e1m2
    atlas-a2, atlas-a3: float16, float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool, complex64, complex128, bfloat16
    ascend-950: float16, float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool, complex32, complex64, complex128, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1fn, float4_e1m2
  ranks: 0-8
  formats: ND
  noncontiguous:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    ascend-950: unknown
- name: dtype
  ctype: aclDataType
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool, complex32, complex64, complex128, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1fn, float4_e1m2
    atlas-a2, atlas-a3: float16, float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool, complex64, complex128, bfloat16
    ascend-950: float16, float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool, complex32, complex64, complex128, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1fn, float4_e1m2, int4
  ranks: 0-8
  formats: ND
  noncontiguous:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    ascend-950: unknown
