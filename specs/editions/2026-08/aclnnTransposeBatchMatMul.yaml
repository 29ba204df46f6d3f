format: 1
api: aclnnTransposeBatchMatMul
source: ops-nn/matmul/transpose_batch_mat_mul/docs/aclnnTransposeBatchMatMul.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x1, x2, bias, scale, cubeMathType, batchSplitFactor, out, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
- name: scale
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64, uint64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: permX1
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: permX2
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: permY
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3]
- name: batchSplitFactor
  ctype: int32_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32, int8
  ranks: [3]
  formats: ND
