format: 1
api: aclnnTransposeQuantBatchMatMulWeightNz
source: ops-nn/matmul/transpose_quant_batch_mat_mul/docs/aclnnTransposeQuantBatchMatMulWeightNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: []
  ranks: [3]
  formats: [ND]
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: []
  ranks: [5]
  formats: [FRACTAL_NZ]
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: [bfloat16, float16]
- name: x1Scale
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: []
  ranks: [4]
  formats: [ND]
  noncontiguous: yes
- name: x2Scale
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: []
  ranks: [4]
  formats: [ND]
  noncontiguous: yes
- name: dtype
  ctype: int32_t
  role: input
  same_as: out
  dtypes: [bfloat16, float16]
- name: groupSize
  ctype: int64_t
  role: input
  same_as: out
  dtypes: [bfloat16, float16]
- name: permX1
  ctype: aclIntArray*
  role: input
  same_as: out
  dtypes: []
- name: permX2
  ctype: aclIntArray*
  role: input
  same_as: out
  dtypes: []
- name: permY
  ctype: aclIntArray*
  role: input
  same_as: out
  dtypes: []
- name: batchSplitFactor
  ctype: int32_t
  role: input
  same_as: out
  dtypes: [bfloat16, float16]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: [bfloat16, float16]
  ranks: [3]
  formats: [ND]
  noncontiguous: yes
