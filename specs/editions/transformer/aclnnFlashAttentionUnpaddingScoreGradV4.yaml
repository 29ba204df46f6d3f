format: 1
api: aclnnFlashAttentionUnpaddingScoreGradV4
source: ops-transformer/attention/flash_attention_score_grad/docs/aclnnFlashAttentionUnpaddingScoreGradV4.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: yes
  atlas-a3: no
excepted_models:
  atlas-a2: Atlas 800I A2, A200I A2 Box
deterministic: unknown
statuses: [161001, 161002]
limits: [pseShiftOptional, paddingMaskOptional, attentionInOptional, dpseOut, constraints]
parameters:
- name: query
  ctype: aclTensor*
  role: input
  same_as: keyIn
  dtypes: float16, bfloat16, float32
  ranks: [0, 3, 4]
  formats: ND
  noncontiguous: yes
- name: keyIn
  ctype: aclTensor*
  role: input
  same_as: query
  dtypes: float16, bfloat16, float32
  ranks: [0, 3, 4]
  formats: ND
  noncontiguous: yes
- name: value
  ctype: aclTensor*
  role: input
  same_as: query
  dtypes: float16, bfloat16, float32
  ranks: [0, 3, 4]
  formats: ND
  noncontiguous: yes
- name: dy
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: [0, 3, 4]
  formats: ND
  noncontiguous: yes
- name: pseShiftOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16, float32
  ranks: [0, 4]
  formats: ND
  noncontiguous: yes
- name: dropMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: uint8
  ranks: 0-1
  formats: ND
  noncontiguous: yes
- name: paddingMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: uint8, bool
  ranks: [0, 2, 4]
  formats: ND
  noncontiguous: yes
- name: attenMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bool, uint8
  ranks: [0, 2, 4]
  formats: ND
  noncontiguous: yes
- name: softmaxMaxOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [0, 3]
  formats: ND
  noncontiguous: yes
- name: softmaxSumOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [0, 3]
  formats: ND
  noncontiguous: yes
- name: softmaxInOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16, float32
  ranks: [0, 3, 4]
  formats: ND
  noncontiguous: yes
- name: attentionInOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: query
  dtypes: float16, bfloat16, float32
  ranks: [0, 3, 4]
  formats: ND
  noncontiguous: yes
- name: prefixOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: actualSeqQLenOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: actualSeqKvLenOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: scaleValue
  ctype: double
  role: input
- name: keepProb
  ctype: double
  role: input
- name: preTokens
  ctype: int64_t
  role: input
- name: nextTokens
  ctype: int64_t
  role: input
- name: headNum
  ctype: int64_t
  role: input
- name: inputLayout
  ctype: char*
  role: input
  values: [TND]
- name: innerPrecise
  ctype: int64_t
  role: input
- name: sparseMode
  ctype: int64_t
  role: input
  values: [0, 1, 2, 3, 4, 5, 6, 7, 8]
- name: dqOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, float32
  ranks: [0, 3, 4]
  formats: ND
  noncontiguous: yes
- name: dkOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, float32
  ranks: [0, 3, 4]
  formats: ND
  noncontiguous: yes
- name: dvOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, float32
  ranks: [0, 3, 4]
  formats: ND
  noncontiguous: yes
- name: dpseOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, float32
  ranks: [0, 4]
  formats: ND
  noncontiguous: yes
- name: softmaxInLayout
  ctype: char*
  role: input
