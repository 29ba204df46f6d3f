format: 1
api: aclnnInplaceFillScalar
source: ops-math/conversion/fill/docs/aclnnInplaceFillScalar.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [value]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference: float32, float16, uint8, int8, int16, int32, int64, float64, complex64, complex128, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, uint8, int8, int16, int32, int64, float64, complex64, complex128, bool, bfloat16, uint16, uint32, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: value
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, uint8, int8, int16, int32, int64, float64, complex64, complex128, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, uint8, int8, int16, int32, int64, float64, complex64, complex128, bool, bfloat16, uint16, uint32, uint64
