format: 1
api: aclnnIndexAdd
source: ops-nn/index/inplace_scatter_add/docs/aclnnIndexAdd.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: no
statuses: [161001, 161002]
limits: [dim, index, source, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, int32, int16, int8, uint8, float64, int64, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: index
  ctype: aclTensor*
  role: input
  dtypes: int64, int32
  ranks: 0-1
  formats: ND
  noncontiguous: yes
- name: source
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes: float32, float16, int32, int16, int8, uint8, float64, int64, bool, bfloat16
  ranks: 0-8
- name: alpha
  ctype: aclScalar*
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, int32, int16, int8, uint8, float64, int64, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
