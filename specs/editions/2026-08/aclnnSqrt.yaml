format: 1
api: aclnnSqrt
source: ops-math/math/sqrt/docs/aclnnSqrt&aclnnInplaceSqrt.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: complex64, complex128, float32, float16, float64, int32, int64, int16, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: complex64, complex128, float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float32, float16, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
unspecified:
  outside-domain: A negative real into a complex output is NaN, or complex where a device casts first. Not judged.
  complex-extremes: Complex input that is zero, not finite, or whose squared modulus leaves the type's range. Not judged.
