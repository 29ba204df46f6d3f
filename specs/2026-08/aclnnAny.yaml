format: 1
api: aclnnAny
source: ops-math/math/reduce_any/docs/aclnnAny.md
support: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: [bool]
  formats: [ND]
  noncontiguous: yes
- name: dim
  ctype: aclIntArray*
  role: input
  same_as: out
  dtypes: []
- name: keepdim
  ctype: bool
  role: input
  same_as: out
  dtypes: [bool]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: [bool]
  formats: [ND]
  noncontiguous: yes
