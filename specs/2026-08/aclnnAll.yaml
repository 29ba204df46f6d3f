format: 1
api: aclnnAll
source: ops-math/math/reduce_all/docs/aclnnAll.md
support: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: [bool, uint8]
  formats: [ND]
  noncontiguous: yes
- name: dim
  ctype: aclIntArray*
  role: input
  same_as: out
  dtypes: unknown
- name: keepdim
  ctype: bool
  role: input
  same_as: out
  dtypes: [bool, uint8]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: [bool, uint8]
  formats: [ND]
  noncontiguous: yes
