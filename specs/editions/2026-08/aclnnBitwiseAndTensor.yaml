format: 1
api: aclnnBitwiseAndTensor
source: ops-math/math/bitwise_and/docs/aclnnBitwiseAndTensor.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: bool, int8, int16, int32, int64, uint8, uint16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes: bool, int8, int16, int32, int64, uint8, uint16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
