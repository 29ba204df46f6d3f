format: 1
api: aclnnGlobalMaxPool
source: ops-math/math/reduce_max/docs/aclnnGlobalMaxPool.md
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
  ranks: 4-8
  formats: ND, NCHW, NCDHW
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, float64
  ranks: 4-8
  formats: ND, NCHW, NCDHW
  noncontiguous: yes
