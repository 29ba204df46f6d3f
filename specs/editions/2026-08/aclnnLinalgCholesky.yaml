format: 1
api: aclnnLinalgCholesky
source: ops-math/math/cholesky/docs/aclnnLinalgCholesky.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: upper
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
