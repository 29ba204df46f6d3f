format: 1
api: aclnnDynamicDualLevelMxQuant
source: ops-nn/quant/dynamic_dual_level_mx_quant/docs/aclnnDynamicDualLevelMxQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [x, smoothScaleOptional, level0BlockSize, level1BlockSize, yOut, level0ScaleOut, level1ScaleOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: smoothScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: roundModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [rint, round, floor]
- name: level0BlockSize
  ctype: int64_t
  role: input
- name: level1BlockSize
  ctype: int64_t
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: float4_e2m1fn
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: level0ScaleOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: level1ScaleOut
  ctype: aclTensor*
  role: output
  dtypes: float8_e8m0fnu
  ranks: 1-8
  formats: ND
  noncontiguous: yes
