format: 1
api: aclnnScatterReduce
source: ops-nn/index/scatter_elements_v2/docs/aclnnScatterReduce&aclnnInplaceScatterReduce.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [self, dim, index, src, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: src
  dtypes: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: index
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: src
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: reduce
  ctype: int64_t
  role: input
  values: [0, 1, 2, 3, 4, 5]
- name: includeSelf
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: yes
