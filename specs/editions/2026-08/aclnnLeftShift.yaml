format: 1
api: aclnnLeftShift
source: ops-math/math/left_shift/docs/aclnnLeftShift.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, shiftBits, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: int8, int16, int32, int64, uint8, uint16, uint32, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: shiftBits
  ctype: aclTensor*
  role: input
  dtypes: int8, int16, int32, int64, uint8, uint16, uint32, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: int8, int16, int32, int64, uint8, uint16, uint32, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
