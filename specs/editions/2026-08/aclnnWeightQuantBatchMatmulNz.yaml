format: 1
api: aclnnWeightQuantBatchMatmulNz
source: ops-nn/matmul/weight_quant_batch_matmul_v2/docs/aclnnWeightQuantBatchMatmulNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [x, antiquantScale, antiquantOffsetOptional, biasOptional, antiquantGroupSize, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: weight
  ctype: aclTensor*
  role: input
  dtypes: int8, int4, int32, float4_e2m1fn, float32
  ranks: [2]
  formats: FRACTAL_NZ, FRACTAL_NZ_C0_2
  noncontiguous: yes
- name: antiquantScale
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float8_e8m0fnu
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: antiquantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: quantScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
- name: quantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: []
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: no
- name: antiquantGroupSize
  ctype: int
  role: input
- name: y
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: no
