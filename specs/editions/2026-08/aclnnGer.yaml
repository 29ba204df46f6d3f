format: 1
api: aclnnGer
source: ops-math/math/ger/docs/aclnnGer.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, vec2]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-a2, atlas-a3: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
    ascend-950: float32, float16, float64, bfloat16, int8, int16, int32, int64, uint8, bool, complex64, complex128
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: vec2
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-a2, atlas-a3: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
    ascend-950: float32, float16, float64, bfloat16, int8, int16, int32, int64, uint8, bool, complex64, complex128
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-a2, atlas-a3: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
    ascend-950: float32, float16, float64, bfloat16, int8, int16, int32, int64, uint8, bool, complex64, complex128
  ranks: [2]
  formats: ND
  noncontiguous: yes
