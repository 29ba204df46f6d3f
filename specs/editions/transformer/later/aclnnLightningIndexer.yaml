format: 1
api: aclnnLightningIndexer
source: ops-transformer/attention/lightning_indexer/docs/aclnnLightningIndexer.md
url: https://gitcode.com/cann/ops-transformer/blob/0b405513e043b50dc3cef86f9edc099bb4cc4913/attention/lightning_indexer/docs/aclnnLightningIndexer.md
support:
  atlas-a2, atlas-a3, ascend-950: yes
  atlas-training, atlas-inference, atlas-200i-500-a2: no
statuses: [161001, 161002]
limits: [query, key, weights, actualSeqLengthsQueryOptional, actualSeqLengthsKeyOptional, blockTableOptional, sparseCount, returnValues, sparseIndicesOut, sparseValuesOut, constraints]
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
- name: weights
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float16, bfloat16, float32
    ascend-950: float16, bfloat16
  ranks: 2-3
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
- name: actualSeqLengthsKeyOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  ranks: 1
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
- name: layoutQueryOptional
  ctype: char*
  role: input
  optional: yes
  values: [BSND, TND]
- name: layoutKeyOptional
  ctype: char*
  role: input
  optional: yes
  values: [PA_BSND, BSND, TND]
- name: sparseCount
  ctype: int64_t
  role: input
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
- name: returnValues
  ctype: bool
  role: input
- name: sparseIndicesOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: 3-4
  noncontiguous: no
- name: sparseValuesOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: no
combinations:
  atlas-a2, atlas-a3:
  - {query: float16, weights: [float16, float32]}
  - {query: bfloat16, weights: [bfloat16, float32]}
  ascend-950:
  - {query: float16, weights: float16}
  - {query: bfloat16, weights: bfloat16}
