format: 1
api: aclnnSinkhorn
source: ops-math/math/sinkhorn/docs/aclnnSinkhorn.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [cost, p, constraints]
parameters:
- name: cost
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  formats: ND
  noncontiguous: yes
- name: tol
  ctype: aclScalar*
  role: input
  dtypes: float32
- name: p
  ctype: aclTensor*
  role: output
  same_as: cost
  dtypes: bfloat16, float16, float32
  ranks: [2]
  formats: ND
  noncontiguous: no
