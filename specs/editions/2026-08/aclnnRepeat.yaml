format: 1
api: aclnnRepeat
source: ops-math/math/tile/docs/aclnnRepeat.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002, 561103]
limits: [repeats]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float64, float16, complex64, complex128, uint8, int8, int16, int32, int64, uint16, uint32, uint64, bool
    atlas-a2, atlas-a3: float32, float64, float16, complex64, complex128, uint8, int8, int16, int32, int64, uint16, uint32, uint64, bool, bfloat16
    ascend-950: float32, float64, float16, complex64, complex128, uint8, int8, int16, int32, int64, uint16, uint32, uint64, bool, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: repeats
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float64, float16, complex64, complex128, uint8, int8, int16, int32, int64, uint16, uint32, uint64, bool
    atlas-a2, atlas-a3: float32, float64, float16, complex64, complex128, uint8, int8, int16, int32, int64, uint16, uint32, uint64, bool, bfloat16
    ascend-950: float32, float64, float16, complex64, complex128, uint8, int8, int16, int32, int64, uint16, uint32, uint64, bool, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn
  ranks: 0-8
  formats: ND
  noncontiguous: yes
