format: 1
api: aclnnInplaceCopy
source: ops-math/conversion/view_copy/docs/aclnnInplaceCopy.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, src, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: int8, int16, int32, int64, uint8, float16, float32, bool, float64, complex64, complex128, uint16, uint32, uint64, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: src
  ctype: aclTensor*
  role: input
  dtypes: int8, int16, int32, int64, uint8, float16, float32, bool, float64, complex64, complex128, uint16, uint32, uint64, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
