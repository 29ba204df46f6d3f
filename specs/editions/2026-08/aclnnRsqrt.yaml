format: 1
api: aclnnRsqrt
source: ops-math/math/rsqrt/docs/aclnnRsqrt&aclnnInplaceRsqrt.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, complex64, complex128, uint8, int8, int16, int32, int64, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, complex64, complex128, uint8, int8, int16, int32, int64, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
unspecified:
  complex-to-real: Complex input into a real output keeps the real part.
  outside-domain: A negative real into a complex output is NaN, or complex where a device casts first. Not judged.
  complex-extremes: Complex input that is zero, not finite, or whose squared modulus leaves the type's range. Not judged.
