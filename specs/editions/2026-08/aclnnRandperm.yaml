format: 1
api: aclnnRandperm
source: ops-math/random/stateless_randperm/docs/aclnnRandperm.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: n
  ctype: int64_t
  role: input
- name: seed
  ctype: int64_t
  role: input
- name: offset
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: int64, int32, int16, uint8, int8, float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: int64, int32, int16, uint8, int8, float32, float16, float64, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
