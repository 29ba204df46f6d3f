format: 1
api: aclnnAddLayerNormQuantV2
source: ops-nn/norm/add_layer_norm_quant_v2/docs/aclnnAddLayerNormQuantV2.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x2, gamma, beta, biasOptional, scales1Optional, scales2Optional, zeroPoints1Optional, zeroPoints2Optional, divMode, y1Out, y2Out, xOut, layernormRes, outScales1Out, outScales2Out, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: x1
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: scales1Optional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: scales2Optional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: scales1Optional
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: zeroPoints1Optional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: scales1Optional
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: zeroPoints2Optional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: scales1Optional
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: quantMode
  ctype: char*
  role: input
  values: [static, dynamic]
- name: epsilon
  ctype: double
  role: input
- name: additionalOutput
  ctype: bool
  role: input
- name: divMode
  ctype: bool
  role: input
- name: y1Out
  ctype: aclTensor*
  role: output
  dtypes: int8
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: y2Out
  ctype: aclTensor*
  role: output
  dtypes: int8
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: xOut
  ctype: aclTensor*
  role: output
  same_as: x1
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: layernormRes
  ctype: aclTensor*
  role: output
  same_as: x1
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: outScales1Out
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 0-7
  formats: ND
  noncontiguous: yes
- name: outScales2Out
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 0-7
  formats: ND
  noncontiguous: yes
combinations:
  atlas-inference, atlas-a2, atlas-a3, ascend-950:
  - {x1: float16, x2: float16, gamma: float16, beta: float16, biasOptional: float16, zeroPoints1Optional: float16, zeroPoints2Optional: float16, y1Out: int8, y2Out: int8, xOut: float16, layernormRes: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, beta: bfloat16, biasOptional: bfloat16, zeroPoints1Optional: bfloat16, zeroPoints2Optional: bfloat16, y1Out: int8, y2Out: int8, xOut: bfloat16, layernormRes: bfloat16}
  - {x1: float32, x2: float32, gamma: float32, beta: float32, biasOptional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: int8, y2Out: int8, xOut: float32, layernormRes: float32}
  - {x1: float16, x2: float16, gamma: float16, beta: float16, biasOptional: float16, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: int8, y2Out: int8, xOut: float16, layernormRes: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, beta: bfloat16, biasOptional: bfloat16, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: int8, y2Out: int8, xOut: bfloat16, layernormRes: bfloat16}
