format: 1
api: aclnnNsaCompressWithCache
source: ops-transformer/attention/nsa_compress_with_cache/docs/aclnnNsaCompressWithCache.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 561002]
limits: [input, weight, slotMapping, actSeqLenOptional, blockTableOptional, layoutOptional, compressBlockSize, compressStride, actSeqLenType, pageBlockSize, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: slotMapping
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: actSeqLenOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: blockTableOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  ranks: [2]
  formats: ND
- name: layoutOptional
  ctype: char*
  role: input
  optional: yes
  values: [TND]
- name: compressBlockSize
  ctype: int64_t
  role: input
- name: compressStride
  ctype: int64_t
  role: input
- name: actSeqLenType
  ctype: int64_t
  role: input
  values: [1]
- name: pageBlockSize
  ctype: int64_t
  role: input
- name: outputCache
  ctype: aclTensor*
  role: inout
  same_as: input
  dtypes: unknown
  ranks: [3]
  noncontiguous: no
