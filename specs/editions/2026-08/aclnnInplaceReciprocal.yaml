format: 1
api: aclnnInplaceReciprocal
source: ops-math/math/reciprocal/docs/aclnnReciprocal&aclnnInplaceReciprocal.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: float64, complex64, complex128, float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
unspecified:
  complex-extremes: Complex input that is zero, not finite, or whose squared modulus leaves the type's range. Not judged.
