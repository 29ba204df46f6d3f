format: 1
api: aclnnLgamma
source: ops-math/math/lgamma/docs/aclnnLgamma.md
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
  dtypes: float32, float16, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
