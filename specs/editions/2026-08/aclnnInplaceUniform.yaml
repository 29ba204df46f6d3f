format: 1
api: aclnnInplaceUniform
source: ops-math/random/dsa_random_uniform/docs/aclnnInplaceUniform.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [from, to, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float32, int32, int64, float16, int16, int8, uint8, float64
    atlas-inference, atlas-a2, atlas-a3, ascend-950: float32, int32, int64, bfloat16, float16, int16, int8, uint8, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: from
  ctype: double
  role: input
- name: to
  ctype: double
  role: input
- name: seed
  ctype: uint64_t
  role: input
- name: offset
  ctype: uint64_t
  role: input
