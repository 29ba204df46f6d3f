format: 1
api: aclnnSparseFlashAttention
source: ops-transformer/attention/sparse_flash_attention/docs/aclnnSparseFlashAttention.md
url: https://gitcode.com/cann/ops-transformer/blob/0b1166dbffa4801eca299b01cd4eb249c9a4f1dd/attention/sparse_flash_attention/docs/aclnnSparseFlashAttention.md
support:
  atlas-a2, atlas-a3, ascend-950: yes
  atlas-training, atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [query, key, value, sparseIndices, blockTableOptional, actualSeqLengthsQueryOptional, actualSeqLengthsKvOptional, queryRopeOptional, keyRopeOptional, sparseBlockSizeOptional, attentionOut, softmaxMax, softmaxSum, constraints]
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
  same_as: query
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous:
    atlas-a2, atlas-a3: no
    ascend-950: unknown
- name: value
  ctype: aclTensor*
  role: input
  same_as: query
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous:
    atlas-a2, atlas-a3: no
    ascend-950: unknown
- name: sparseIndices
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: blockTableOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  ranks: 2
  formats: ND
  noncontiguous: no
- name: actualSeqLengthsQueryOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  ranks: 1
  formats: ND
  noncontiguous: no
- name: actualSeqLengthsKvOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  ranks: 1
  formats: ND
  noncontiguous: no
- name: queryRopeOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: keyRopeOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous:
    atlas-a2, atlas-a3: no
    ascend-950: unknown
- name: scaleValue
  ctype: double
  role: input
- name: sparseBlockSizeOptional
  ctype: int64_t
  role: input
- name: layoutQueryOptional
  ctype: char*
  role: input
  optional: yes
  values: [BSND, TND]
- name: layoutKvOptional
  ctype: char*
  role: input
  optional: yes
  values: [TND, BSND, PA_BSND]
- name: sparseMode
  ctype: int64_t
  role: input
  values: [0, 3]
- name: preTokens
  ctype: int64_t
  role: input
  values: [9223372036854775807]
- name: nextTokens
  ctype: int64_t
  role: input
  values: [9223372036854775807]
- name: attentionMode
  ctype: int64_t
  role: input
  values: [2]
- name: returnSoftmaxLse
  ctype: bool
  role: input
- name: attentionOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: softmaxMax
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: softmaxSum
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 3-4
  formats: ND
  noncontiguous: no
