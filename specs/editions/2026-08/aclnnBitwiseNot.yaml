format: 1
api: aclnnBitwiseNot
source: ops-math/math/bitwise_not/docs/aclnnBitwiseNot.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: int16, int32, int64, int8, uint8, bool
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: int16, int32, int64, int8, uint8, bool
  formats: ND
