format: 1
api: aclnnFusedQuantMatmulWeightNz
source: ops-nn/matmul/fused_quant_mat_mul/docs/aclnnFusedQuantMatmulWeightNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: []
  ranks: 2-6
  formats: [ND]
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: []
  ranks: 2-6
  formats: [FRACTAL_NZ]
  noncontiguous: yes
- name: x1Scale
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: []
  ranks: [1]
  formats: [ND]
- name: x2Scale
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: [bfloat16]
  ranks: [1]
  formats: [ND]
- name: yScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes: [float16, bfloat16]
- name: x1OffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes: [float16, bfloat16]
- name: x2OffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes: [float16, bfloat16]
- name: yOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes: [float16, bfloat16]
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes: [bfloat16, float16]
  ranks: [1, 3]
  formats: [ND]
- name: x3Optional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: out
  dtypes: [float16, bfloat16]
- name: fusedOpType
  ctype: char*
  role: input
  same_as: out
  dtypes: [float16, bfloat16]
- name: groupSizeOptional
  ctype: int64_t
  role: input
  same_as: out
  dtypes: [float16, bfloat16]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: [float16, bfloat16]
  ranks: 2-6
  formats: [ND]
  noncontiguous: yes
