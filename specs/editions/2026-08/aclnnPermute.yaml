format: 1
api: aclnnPermute
source: ops-math/conversion/transpose/docs/aclnnPermute.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [dims]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, uint64, int64, uint32, int32, uint16, int16, uint8, int8, bool, complex64
    atlas-a2, atlas-a3: float32, float16, float64, uint64, int64, uint32, int32, uint16, int16, uint8, int8, bool, complex64, complex128, bfloat16
    ascend-950: float32, float16, float64, uint64, int64, uint32, int32, uint16, int16, uint8, int8, bool, complex64, complex128, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dims
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training: float32, float16, float64, uint64, int64, uint32, int32, uint16, int16, uint8, int8, bool, complex64
    atlas-a2, atlas-a3: float32, float16, float64, uint64, int64, uint32, int32, uint16, int16, uint8, int8, bool, complex64, complex128, bfloat16
    ascend-950: float32, float16, float64, uint64, int64, uint32, int32, uint16, int16, uint8, int8, bool, complex64, complex128, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn
  ranks: 0-8
  formats: ND
  noncontiguous: yes
