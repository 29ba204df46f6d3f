format: 1
api: aclnnGcd
source: ops-math/math/gcd/docs/aclnnGcd.md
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
  dtypes:
    atlas-training, atlas-inference, atlas-a2, ascend-950: uint8, int8, int16, int32, int64
    atlas-a3: int16, int32, int64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2, ascend-950: uint8, int8, int16, int32, int64
    atlas-a3: int16, int32, int64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-a2, ascend-950: uint8, int8, uint16, int16, int32, uint32, int64, uint64
    atlas-a3: uint16, int16, int32, uint32, int64, uint64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
