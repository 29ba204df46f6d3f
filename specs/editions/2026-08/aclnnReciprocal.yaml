format: 1
api: aclnnReciprocal
source: ops-math/math/reciprocal/docs/aclnnReciprocal&aclnnInplaceReciprocal.md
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
  dtypes: float64, complex64, complex128, float32, float16, bfloat16, int8, int16, int32, int64, uint8, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float64, complex64, complex128, float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
unspecified:
  complex-to-real: Complex input into a real output keeps the real part.
  complex-extremes: Complex input that is zero, not finite, or whose squared modulus leaves the type's range. Not judged.
