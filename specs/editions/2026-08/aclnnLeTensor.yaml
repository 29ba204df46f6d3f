format: 1
api: aclnnLeTensor
source: ops-math/math/less_equal/docs/aclnnLeTensor&aclnnInplaceLeTensor.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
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
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, int32, int64, float16, int16, int8, uint8, float64, uint32, uint64, bool, uint16, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, int32, int64, float16, int16, int8, uint8, float64, uint32, uint64, bool, uint16, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
