format: 1
api: aclnnInplaceUniformTensor
source: ops-math/random/dsa_random_uniform/docs/aclnnInplaceUniformTensor.md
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
  dtypes: bfloat16, float16, float32, int32, int64, int16, int8, uint8, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: from
  ctype: double
  role: input
- name: to
  ctype: double
  role: input
- name: seedTensor
  ctype: aclTensor*
  role: input
  dtypes: uint64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: offsetTensor
  ctype: aclTensor*
  role: input
  dtypes: uint64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: offset
  ctype: uint64_t
  role: input
