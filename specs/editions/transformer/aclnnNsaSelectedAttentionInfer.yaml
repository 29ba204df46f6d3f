format: 1
api: aclnnNsaSelectedAttentionInfer
source: ops-transformer/attention/nsa_selected_attention_infer/docs/aclnnNsaSelectedAttentionInfer.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [query, key, value, layoutOptional, selectBlockSize, selectBlockCount, constraints]
parameters:
- name: query
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: key
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: value
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: topkIndices
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: attenMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
  formats: ND
- name: blockTableOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: actualQSeqLenOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: actualKvSeqLenOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: layoutOptional
  ctype: char*
  role: input
  optional: yes
  values: [BSH, BSND, TND]
- name: numHeads
  ctype: int64_t
  role: input
- name: numKeyValueHeads
  ctype: int64_t
  role: input
- name: selectBlockSize
  ctype: int64_t
  role: input
- name: selectBlockCount
  ctype: int64_t
  role: input
- name: pageBlockSize
  ctype: int64_t
  role: input
- name: scaleValue
  ctype: double
  role: input
- name: sparseMode
  ctype: int64_t
  role: input
- name: output
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16
  formats: ND
