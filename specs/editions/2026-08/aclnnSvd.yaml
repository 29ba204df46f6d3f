format: 1
api: aclnnSvd
source: ops-math/math/svd/docs/aclnnSvd.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [input, sigma, u, v]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: float32, float64, complex64, complex128
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: fullMatrices
  ctype: bool
  role: input
- name: computeUV
  ctype: bool
  role: input
- name: sigma
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float64, complex64, complex128
  ranks: 2-7
  formats: ND
  noncontiguous: yes
- name: u
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float64, complex64, complex128
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: v
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float64, complex64, complex128
  ranks: 2-8
  formats: ND
  noncontiguous: yes
