format: 1
api: aclnnPromptFlashAttentionV2
source: ops-transformer/attention/prompt_flash_attention/docs/aclnnPromptFlashAttentionV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 361001]
limits: [query, key, value, scaleValue, preTokens, nextTokens, constraints]
parameters:
- name: query
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, int8
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: key
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, int8
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: value
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, int8
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: pseShift
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16
  ranks: [4]
  formats: ND
  noncontiguous: no
- name: attenMask
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bool, int8, uint8
  ranks: 2-4
  formats: ND
  noncontiguous: no
- name: actualSeqLengths
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: actualSeqLengthsKv
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: deqScale1
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: uint64, float32
  ranks: [1]
  formats: ND
- name: quantScale1
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: float32
    atlas-a3: uint64, float32
  ranks: [1]
  formats: ND
- name: deqScale2
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: uint64, float32
  ranks: [1]
  formats: ND
- name: quantScale2
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: [float32, bfloat16]
  ranks: 1-4
  formats: ND
- name: quantOffset2
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: [float32, bfloat16]
  ranks: 1-4
  formats: ND
- name: numHeads
  ctype: int64_t
  role: input
- name: scaleValue
  ctype: double
  role: input
- name: preTokens
  ctype: int64_t
  role: input
- name: nextTokens
  ctype: int64_t
  role: input
- name: inputLayout
  ctype: char*
  role: input
- name: numKeyValueHeads
  ctype: int64_t
  role: input
- name: sparseMode
  ctype: int64_t
  role: input
- name: attentionOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, int8
  ranks: 3-4
  formats: ND
