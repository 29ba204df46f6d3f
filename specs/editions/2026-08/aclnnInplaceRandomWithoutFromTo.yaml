format: 1
api: aclnnInplaceRandomWithoutFromTo
source: ops-math/random/dsa_random_uniform/docs/aclnnInplaceRandomWithoutFromTo.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: bfloat16, float16, float32, int32, int64, int16, int8, uint8, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: seed
  ctype: int64_t
  role: input
- name: offset
  ctype: int64_t
  role: input
