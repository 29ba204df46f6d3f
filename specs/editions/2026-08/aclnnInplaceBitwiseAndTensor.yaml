format: 1
api: aclnnInplaceBitwiseAndTensor
source: ops-math/math/bitwise_and/docs/aclnnInplaceBitwiseAndTensor.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, other]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: int16, uint16, int32, int64, int8, uint8, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes: int16, uint16, int32, int64, int8, uint8, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
