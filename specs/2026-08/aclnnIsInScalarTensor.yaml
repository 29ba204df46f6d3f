format: 1
api: aclnnIsInScalarTensor
source: ops-math/math/equal/docs/aclnnIsInScalarTensor.md
support:
  atlas-training, atlas-a2, atlas-a3: yes
  atlas-inference, atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: element
  ctype: aclScalar*
  role: input
  same_as: out
  dtypes: [bool]
- name: testElements
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: [bool]
  ranks: 0-8
  formats: [ND]
  noncontiguous: yes
- name: assumeUnique
  ctype: bool
  role: input
  same_as: out
  dtypes: [bool]
- name: invert
  ctype: bool
  role: input
  same_as: out
  dtypes: [bool]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: [bool]
  ranks: 0-8
  formats: [ND]
  noncontiguous: yes
