format: 1
api: aclnnScatterAdd
source: ops-nn/index/scatter_add/docs/aclnnScatterAdd.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic:
  atlas-a2, atlas-a3: yes
  ascend-950: no
statuses: [161001, 161002]
limits: [self, index, src, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: src
  dtypes: bfloat16, float16, float32, float64, int64, int32, int16, int8, uint8, bool, complex64, complex128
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
  formats: ND
  noncontiguous: yes
- name: src
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes: bfloat16, float16, float32, float64, int64, int32, int16, int8, uint8, bool, complex64, complex128
  formats: ND
  noncontiguous: no
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: bfloat16, float16, float32, float64, int64, int32, int16, int8, uint8, bool, complex64, complex128
  formats: ND
  noncontiguous: no
