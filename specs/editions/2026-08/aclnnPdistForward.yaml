format: 1
api: aclnnPdistForward
source: ops-math/math/pdist/docs/aclnnPdistForward.md
support:
  atlas-training, atlas-a2, atlas-a3: yes
  atlas-inference, atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [pScalar]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: pScalar
  ctype: aclScalar*
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
