format: 1
api: aclnnNsaSelectedAttention
source: ops-transformer/attention/nsa_selected_attention/docs/aclnnNsaSelectedAttention.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: yes
  atlas-a3: no
excepted_models:
  atlas-a2: Atlas 800I A2, A200I A2 Box
deterministic: unknown
statuses: [161001, 161002]
limits: [topkIndices, actualSeqQLenOptional, actualSeqKvLenOptional, inputLayout, constraints]
parameters:
- name: query
  ctype: aclTensor*
  role: input
  same_as: key
  dtypes: bfloat16, float16
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: key
  ctype: aclTensor*
  role: input
  same_as: query
  dtypes: bfloat16, float16
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: value
  ctype: aclTensor*
  role: input
  same_as: query
  dtypes: bfloat16, float16
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: topkIndices
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: attenMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bool, uint8
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: actualSeqQLenOptional
  ctype: aclIntArray*
  role: input
  optional: no
  dtypes: int64
- name: actualSeqKvLenOptional
  ctype: aclIntArray*
  role: input
  optional: no
  dtypes: int64
- name: scaleValue
  ctype: double
  role: input
- name: headNum
  ctype: int64_t
  role: input
- name: inputLayout
  ctype: char*
  role: input
  values: [TND]
- name: sparseMode
  ctype: int64_t
  role: input
  values: [0, 2]
- name: selectedBlockSize
  ctype: int64_t
  role: input
- name: selectedBlockCount
  ctype: int64_t
  role: input
- name: softmaxMaxOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: softmaxSumOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: attentionOut
  ctype: aclTensor*
  role: output
  same_as: query
  dtypes: bfloat16, float16
  ranks: 3-4
  formats: ND
  noncontiguous: yes
