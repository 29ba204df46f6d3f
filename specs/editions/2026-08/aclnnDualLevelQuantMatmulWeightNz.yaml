format: 1
api: aclnnDualLevelQuantMatmulWeightNz
source: ops-nn/matmul/dual_level_quant_batch_matmul/docs/aclnnDualLevelQuantMatmulWeightNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x1, x2, x1Level0Scale, x2Level0Scale, x1Level1Scale, x2Level1Scale, optionalBias, level0GroupSize, level1GroupSize, out]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: float4_e2m1fn
  ranks: [2]
  formats: ND
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: float4_e2m1fn
  ranks: [4]
  formats: FRACTAL_NZ
  noncontiguous: yes
- name: x1Level0Scale
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [2]
  formats: ND
- name: x2Level0Scale
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [2]
  formats: ND
- name: x1Level1Scale
  ctype: aclTensor*
  role: input
  dtypes: float8_e8m0fnu
  ranks: [3]
  formats: ND
- name: x2Level1Scale
  ctype: aclTensor*
  role: input
  dtypes: float8_e8m0fnu
  ranks: [3]
  formats: ND
- name: optionalBias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
- name: transposeX1
  ctype: bool
  role: input
- name: transposeX2
  ctype: bool
  role: input
- name: level0GroupSize
  ctype: int64_t
  role: input
  values: [512]
- name: level1GroupSize
  ctype: int64_t
  role: input
  values: [32]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
