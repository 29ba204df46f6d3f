format: 1
api: aclnnSlogdet
source: ops-math/math/slogdet/docs/aclnnSlogdet.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, signOut, logOut, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float64, complex64, complex128
  formats: ND
  noncontiguous: yes
- name: signOut
  ctype: aclTensor*
  role: output
  dtypes: float32, float64, complex64, complex128
  formats: ND
  noncontiguous: yes
- name: logOut
  ctype: aclTensor*
  role: output
  dtypes: float32, float64, complex64, complex128
  formats: ND
  noncontiguous: yes
