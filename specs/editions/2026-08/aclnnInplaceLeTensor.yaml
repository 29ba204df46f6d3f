format: 1
api: aclnnInplaceLeTensor
source: ops-math/math/less_equal/docs/aclnnLeTensor&aclnnInplaceLeTensor.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, other]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference: int8, uint8, int16, int32, int64, float16, uint16, float32, float64, bool
    atlas-a2, atlas-a3: int8, uint8, int16, int32, int64, float16, uint16, bfloat16, float32, float64, bool
    ascend-950: int8, uint8, int16, int32, int64, float16, uint16, bfloat16, float32, float64, bool, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: int8, uint8, int16, int32, int64, float16, uint16, float32, float64, bool
    atlas-a2, atlas-a3: int8, uint8, int16, int32, int64, float16, uint16, bfloat16, float32, float64, bool
    ascend-950: int8, uint8, int16, int32, int64, float16, uint16, bfloat16, float32, float64, bool, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
