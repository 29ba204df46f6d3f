format: 1
api: aclnnPolar
source: ops-math/math/polar/docs/aclnnPolar.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
limits: [input, angle, out, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: angle
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes: float32
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: complex64
  formats: ND
  noncontiguous: yes
