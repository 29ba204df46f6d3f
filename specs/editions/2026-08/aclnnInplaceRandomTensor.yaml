format: 1
api: aclnnInplaceRandomTensor
source: ops-math/random/dsa_random_uniform/docs/aclnnInplaceRandomTensor.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [from, to, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-a2, atlas-a3: bfloat16, float16, float32, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
    ascend-950: bfloat16, float16, float32, float64, int32, int64, int16, int8, uint8, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: from
  ctype: int64_t
  role: input
- name: to
  ctype: int64_t
  role: input
- name: seedTensor
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: offsetTensor
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: offset
  ctype: int64_t
  role: input
