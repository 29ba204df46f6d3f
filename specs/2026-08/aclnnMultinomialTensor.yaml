format: 1
api: aclnnMultinomialTensor
source: ops-math/random/stateless_sample_multinomial/docs/aclnnMultinomialTensor.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: []
  formats: [ND]
  noncontiguous: yes
- name: numsamples
  ctype: int64_t
  role: input
  same_as: out
  dtypes: [int64]
- name: replacement
  ctype: bool
  role: input
  same_as: out
  dtypes: [int64]
- name: seedTensor
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: [int64]
  ranks: [1]
  formats: [ND]
  noncontiguous: yes
- name: offsetTensor
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: [int64]
  ranks: [1]
  formats: [ND]
  noncontiguous: yes
- name: offset
  ctype: int64_t
  role: input
  same_as: out
  dtypes: [int64]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: [int64]
  formats: [ND]
  noncontiguous: yes
