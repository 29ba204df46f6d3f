format: 1
api: aclnnReplicationPad3d
source: ops-math/conversion/pad_v3/docs/aclnnReplicationPad3d.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [padding, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: int8, uint8, int16, float16, bfloat16, int32, float32, int64, float64, complex64, complex128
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
  same_as: self
  dtypes:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: int8, uint8, int16, float16, bfloat16, int32, float32, int64, float64, complex64, complex128
    ascend-950: bool, int8, uint8, int16, uint16, float16, bfloat16, int32, uint32, float32, int64, uint64, float64, complex64, complex128, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu
  ranks: 4-5
  formats: ND
  noncontiguous: yes
