format: 1
api: aclnnInplaceNormal
source: ops-math/random/dsa_random_normal/docs/aclnnInplaceNormal.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [std, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-a2, atlas-a3: float32, bfloat16, float16, float64
    ascend-950: float32, int32, int64, bfloat16, float16, int16, int8, uint8, bool, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: mean
  ctype: float
  role: input
- name: std
  ctype: float
  role: input
- name: seed
  ctype: int64_t
  role: input
- name: offset
  ctype: int64_t
  role: input
