format: 1
api: aclnnConstantPadNd
source: ops-math/conversion/pad_v3/docs/aclnnConstantPadNd.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002, 561103]
limits: [self, pad, value]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
    atlas-a2, atlas-a3: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16
    ascend-950: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu, float4_e2m1fn, float4_e1m2
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: pad
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: value
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, float6_e3m2fn, float6_e2m3fn
    atlas-a2, atlas-a3: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16, float6_e3m2fn, float6_e2m3fn
    ascend-950: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu, float6_e3m2fn, float6_e2m3fn, float4_e2m1fn, float4_e1m2
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
    atlas-a2, atlas-a3: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16
    ascend-950: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu, float4_e2m1fn, float4_e1m2
  ranks: 0-8
  formats: ND
  noncontiguous: yes
