format: 1
api: aclnnLtScalar
source: ops-math/math/less/docs/aclnnLtScalar&aclnnInplaceLtScalar.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-200i-500-a2: float64, float32, float16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float64, float32, float16, bfloat16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-200i-500-a2: float64, float32, float16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float64, float32, float16, bfloat16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-200i-500-a2: float64, float32, float16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float64, float32, float16, bfloat16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
