format: 1
api: aclnnCat
source: ops-math/conversion/concat_d/docs/aclnnCat.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [tensors, dim, out, constraints]
parameters:
- name: tensors
  ctype: aclTensorList*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu, float4_e1m2, float4_e2m1fn
    atlas-a2, atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, float64, complex64, bfloat16
    ascend-950: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu, float4_e1m2, float4_e2m1fn
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu, float4_e1m2, float4_e2m1fn
    atlas-a2, atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, float64, complex64, bfloat16
    ascend-950: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu, float4_e1m2, float4_e2m1fn
  formats: ND
