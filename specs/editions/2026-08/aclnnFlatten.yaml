format: 1
api: aclnnFlatten
source: ops-math/conversion/flatten/docs/aclnnFlatten.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, axis]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, bfloat16, float32, float16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: axis
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, bfloat16, float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
