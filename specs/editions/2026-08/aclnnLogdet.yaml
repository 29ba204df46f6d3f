format: 1
api: aclnnLogdet
source: ops-math/math/logdet/docs/aclnnLogdet.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float64, complex64, complex128
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float64, complex64, complex128
  formats: ND
  noncontiguous: yes
