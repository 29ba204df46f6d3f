format: 1
api: aclnnAbs
source: ops-math/math/abs/docs/aclnnAbs.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16, int8, int16, int32, int64, uint8, bool, complex32, complex64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16, int8, int16, int32, int64, uint8, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
unspecified:
  complex-extremes: Complex input that is zero, not finite, or whose squared modulus leaves the type's range. Not judged.
