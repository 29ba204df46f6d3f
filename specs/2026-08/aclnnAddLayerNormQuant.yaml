format: 1
api: aclnnAddLayerNormQuant
source: ops-nn/norm/add_layer_norm_quant/docs/aclnnAddLayerNormQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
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
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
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
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: zeroPoints1Optional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: zeroPoints2Optional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: quantMode
  ctype: char*
  role: input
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
