format: 1
api: aclnnComplex
source: ops-math/math/complex/docs/aclnnComplex.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [real, imag, out]
parameters:
- name: real
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, float64
  formats: ND
  noncontiguous: yes
- name: imag
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, float64
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: complex64, complex32, complex128
  formats: ND
  noncontiguous: yes
