format: 1
api: aclnnLinalgQr
source: ops-math/math/qr/docs/aclnnLinalgQr.md
support:
  atlas-training, atlas-a2, atlas-a3: yes
  atlas-inference, atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, mode, Q, R]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, float64, complex64, complex128
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: mode
  ctype: int64_t
  role: input
- name: Q
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, float64, complex64, complex128
  formats: ND
  noncontiguous: yes
- name: R
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, float64, complex64, complex128
  formats: ND
  noncontiguous: yes
