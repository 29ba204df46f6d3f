format: 1
api: aclnnInplaceBitwiseOrScalar
source: ops-math/math/bitwise_or/docs/aclnnBitwiseOrScalar&aclnnInplaceBitwiseOrScalar.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, other]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: bool, int8, int16, uint16, int32, int64, uint8
    ascend-950: bool, int8, int16, uint16, int32, int64, uint8, uint32, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: bool, int8, int16, uint16, int32, int64, uint8
    ascend-950: bool, int8, int16, uint16, int32, int64, uint8, uint32, uint64
