format: 1
api: aclnnNsaCompressAttentionInfer
source: ops-transformer/attention/nsa_compress_attention_infer/docs/aclnnNsaCompressAttentionInfer.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 361001]
limits: [query, key, value, attentionMaskOptional, blockTableOptional, actualCmpKvSeqLenOptional, numHeads, selectBlockSize, selectBlockCount, compressBlockSize, compressBlockStride, constraints]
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
  ranks: [3]
  formats: ND
  noncontiguous: no
- name: value
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: no
- name: attentionMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
  formats: ND
- name: blockTableOptional
  ctype: aclTensor*
  role: input
  dtypes: int32
  formats: ND
  noncontiguous: no
- name: actualQSeqLenOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: actualCmpKvSeqLenOptional
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: actualSelKvSeqLenOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: topKMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
  formats: ND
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
- name: compressBlockSize
  ctype: int64_t
  role: input
- name: compressBlockStride
  ctype: int64_t
  role: input
- name: scaleValue
  ctype: double
  role: input
- name: layoutOptional
  ctype: char*
  role: input
  optional: yes
  values: [TND, BSND]
- name: pageBlockSize
  ctype: int64_t
  role: input
- name: sparseMode
  ctype: int64_t
  role: input
- name: output
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
- name: topKOutput
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: 3-4
  formats: ND
