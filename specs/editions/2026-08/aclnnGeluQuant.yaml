format: 1
api: aclnnGeluQuant
source: ops-nn/activation/gelu_quant/docs/aclnnGeluQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [self, inputScaleOptional, inputOffsetOptional, approximate, quantMode, roundMode, dstType, y, outScaleOptional, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: inputScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: inputOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: inputScaleOptional
  dtypes: float16, bfloat16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: approximate
  ctype: char*
  role: input
  values: [none, tanh]
- name: quantMode
  ctype: char*
  role: input
  values: [static, dynamic]
- name: roundMode
  ctype: char*
  role: input
  values: [rint, round, hybrid]
- name: dstType
  ctype: int64_t
  role: input
  values: [2, 34, 35, 36]
- name: y
  ctype: aclTensor*
  role: output
  dtypes: float8_e4m3fn, float8_e5m2, hifloat8, int8
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: outScaleOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float32
  ranks: 1-7
  formats: ND
  noncontiguous: yes
