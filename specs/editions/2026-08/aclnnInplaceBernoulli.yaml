format: 1
api: aclnnInplaceBernoulli
source: ops-math/random/stateless_bernoulli/docs/aclnnBernoulli&aclnnInplaceBernoulli.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [prob, offset]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float16, float32, float64, uint8, int8, int16, int32, int64, bool
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: prob
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, bfloat16
- name: seed
  ctype: int64_t
  role: input
- name: offset
  ctype: int64_t
  role: input
