format: 1
api: aclnnLog2
source: ops-math/math/log/docs/aclnnLog2&aclnnInplaceLog2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: bool, int64, int32, int16, int8, uint8, float32, float16, float64, complex64, complex128, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, float64, complex64, complex128, bfloat16
  ranks: 1-8
  formats: ND
unspecified:
  outside-domain: A negative real into a complex output is NaN, or complex where a device casts first. Not judged.
  complex-extremes: Complex input that is zero, not finite, or whose squared modulus leaves the type's range. Not judged.
