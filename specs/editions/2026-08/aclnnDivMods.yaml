format: 1
api: aclnnDivMods
source: ops-math/math/div/docs/aclnnDivMods&aclnnInplaceDivMods.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
- name: mode
  ctype: int
  role: input
  values: [0, 1, 2]
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64
    atlas-a2, atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
  formats: ND
  noncontiguous: yes
