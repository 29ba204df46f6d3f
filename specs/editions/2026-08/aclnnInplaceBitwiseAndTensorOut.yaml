format: 1
api: aclnnInplaceBitwiseAndTensorOut
source: ops-math/math/bitwise_and/docs/aclnnBitwiseAndTensorOut&aclnnInplaceBitwiseAndTensorOut.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, other]
parameters:
- name: self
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
