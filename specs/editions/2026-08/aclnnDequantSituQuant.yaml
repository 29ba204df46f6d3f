format: 1
api: aclnnDequantSituQuant
source: ops-nn/quant/dequant_situ_quant/docs/aclnnDequantSituQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [x, weightScaleOptional, activationScaleOptional, biasOptional, quantScaleOptional, quantOffsetOptional, groupIndexOptional, beta, linearBeta, quantTypeOptional, yOut, yScaleOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: int8, int32, bfloat16, float16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: weightScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: activationScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: quantScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: quantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: groupIndexOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: float
  role: input
- name: linearBeta
  ctype: float
  role: input
- name: activateLeft
  ctype: bool
  role: input
- name: quantTypeOptional
  ctype: char*
  role: input
  optional: yes
  values: [static, dynamic]
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: int8
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: yScaleOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-7
  formats: ND
  noncontiguous: yes
