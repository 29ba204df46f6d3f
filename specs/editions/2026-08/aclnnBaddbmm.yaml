format: 1
api: aclnnBaddbmm
source: ops-nn/matmul/batch_mat_mul_v3/docs/aclnnBaddbmm&aclnnInplaceBaddbmm.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, batch1, batch2, beta, alpha, out, cubeMathType, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes:
    default: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 1-3
  formats: [ND]
  noncontiguous: yes
- name: batch1
  ctype: aclTensor*
  role: input
  dtypes:
    default: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: [3]
  formats: [ND]
  noncontiguous: yes
- name: batch2
  ctype: aclTensor*
  role: input
  dtypes:
    default: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: [3]
  formats: [ND]
  noncontiguous: yes
- name: beta
  ctype: aclScalar*
  role: input
  dtypes: [float32, float16, float64, int32, int64, int16, int8, uint8, bool]
- name: alpha
  ctype: aclScalar*
  role: input
  dtypes: [float32, float16, float64, int32, int64, int16, int8, uint8, bool]
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    default: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: [3]
  formats: [ND]
  noncontiguous: yes
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3, 4]
