format: 1
api: aclnnInplaceRsqrt
source: ops-math/math/rsqrt/docs/aclnnRsqrt&aclnnInplaceRsqrt.md
support: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
unspecified:
  complex-extremes: Complex input that is zero, not finite, or whose squared modulus leaves the type's range. Not judged.
