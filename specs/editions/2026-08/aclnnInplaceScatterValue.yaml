format: 1
api: aclnnInplaceScatterValue
source: ops-nn/index/scatter_elements_v2/docs/aclnnScatterValue&aclnnInplaceScatterValue.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic:
  atlas-a2, atlas-a3: yes
  ascend-950: no
statuses: [161001, 161002]
limits: [selfRef, dim, index, value]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: uint8, int8, int16, int32, int64, bool, float16, float32, float64, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: index
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: value
  ctype: aclScalar*
  role: input
- name: reduce
  ctype: int64_t
  role: input
  values: [0, 1, 2]
