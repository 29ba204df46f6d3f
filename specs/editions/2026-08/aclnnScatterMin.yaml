format: 1
api: aclnnScatterMin
source: ops-nn/index/scatter_min/docs/aclnnScatterMin.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: varRef
  ctype: aclTensor*
  role: inout
  dtypes: float16, float32, int32, int8, uint8
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: updates
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, int32, int8, uint8
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: useLocking
  ctype: bool
  role: input
