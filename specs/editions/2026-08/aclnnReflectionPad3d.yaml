format: 1
api: aclnnReflectionPad3d
source: ops-math/conversion/mirror_pad/docs/aclnnReflectionPad3d.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [padding, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: bool, int8, uint8, int16, float16, int32, float32, int64, float64
    atlas-a2, atlas-a3: bool, int8, uint8, int16, float16, bfloat16, int32, float32, int64, float64, complex64, complex128
    ascend-950: bool, int8, uint8, int16, uint16, float16, bfloat16, int32, uint32, float32, int64, uint64, float64, complex64, complex128, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: padding
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: bool, int8, uint8, int16, float16, int32, float32, int64, float64
    atlas-a2, atlas-a3: bool, int8, uint8, int16, float16, bfloat16, int32, float32, int64, float64, complex64, complex128
    ascend-950: bool, int8, uint8, int16, uint16, float16, bfloat16, int32, uint32, float32, int64, uint64, float64, complex64, complex128, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu
  ranks: 4-5
  formats: ND
  noncontiguous: yes
