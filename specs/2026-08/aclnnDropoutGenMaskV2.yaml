format: 1
api: aclnnDropoutGenMaskV2
source: ops-math/random/dsa_gen_bit_mask/docs/aclnnDropoutGenMaskV2.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: shape
  ctype: aclIntArray*
  role: input
  same_as: out
  dtypes: [uint8]
- name: prob
  ctype: double
  role: input
  same_as: out
  dtypes: [uint8]
- name: seed
  ctype: int64_t
  role: input
  same_as: out
  dtypes: [uint8]
- name: offset
  ctype: int64_t
  role: input
  same_as: out
  dtypes: [uint8]
- name: probDataType
  ctype: aclDataType
  role: input
  same_as: out
  dtypes: []
- name: out
  ctype: aclTensor*
  role: output
  dtypes: [uint8]
  ranks: [1]
  formats: [ND]
  noncontiguous: yes
