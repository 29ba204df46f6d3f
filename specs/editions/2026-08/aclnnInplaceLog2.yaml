format: 1
api: aclnnInplaceLog2
source: ops-math/math/log/docs/aclnnLog2&aclnnInplaceLog2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: float32, float16, float64, complex64, complex128, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
unspecified:
  complex-extremes: Complex input that is zero, not finite, or whose squared modulus leaves the type's range. Not judged.
