format: 1
api: aclnnRmsNormDynamicQuant
source: ops-nn/norm/rms_norm_dynamic_quant/docs/aclnnRmsNormDynamicQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 561002]
limits: [x, gamma, smoothScalesOptional, betaOptional, yOut, scaleOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: smoothScalesOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: gamma
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: betaOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: gamma
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: double
  role: input
- name: dstType
  ctype: int64_t
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: int8
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: scaleOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
