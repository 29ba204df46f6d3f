format: 1
api: aclnnInplaceNormalTensor
source: ops-math/random/dsa_random_normal/docs/aclnnInplaceNormalTensor.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [std, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: float32, float16, bfloat16, int32, int16, int8, uint8, int64, bool, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: mean
  ctype: float
  role: input
- name: std
  ctype: float
  role: input
- name: seedTensor
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: offsetTensor
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: offset
  ctype: int64_t
  role: input
