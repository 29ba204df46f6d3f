format: 1
api: aclnnInplaceIndexFillTensor
source: ops-nn/index/index_fill_d/docs/aclnnIndexFillTensor&aclnnInplaceIndexFillTensor.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [dim, index]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: float16, float32, int32, int64, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: index
  ctype: aclIntArray*
  role: input
- name: value
  ctype: aclScalar*
  role: input
  same_as: null
  dtypes: unknown
