format: 1
api: aclnnInplaceAddbmm
source: ops-nn/matmul/batch_mat_mul_v3/docs/aclnnAddbmm&aclnnInplaceAddbmm.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-inference, ascend-950: yes
  atlas-a2, atlas-a3: unknown
statuses: [161001, 161002]
limits: [selfRef, batch1, batch2, beta, alpha, cubeMathType, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: batch1
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: batch2
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool
- name: alpha
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3]
