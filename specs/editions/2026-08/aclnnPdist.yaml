format: 1
api: aclnnPdist
source: ops-math/math/pdist/docs/aclnnPdist.md
support:
  atlas-training, atlas-a2, atlas-a3: yes
  atlas-inference, atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: p
  ctype: float
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
