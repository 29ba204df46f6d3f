format: 1
api: aclnnFusedInferAttentionScoreV3
source: ops-transformer/attention/fused_infer_attention_score/docs/aclnnFusedInferAttentionScoreV3.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 361001]
limits: [query, key, value, antiquantOffsetOptional, queryPaddingSizeOptional, keyAntiquantOffsetOptional, actualSharedPrefixLenOptional, numHeads, scaleValue, preTokens, nextTokens, antiquantMode, valueAntiquantMode, attentionOut, constraints]
parameters:
- name: query
  ctype: aclTensor*
  role: input
  dtypes: [float16, bfloat16, int8]
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: key
  ctype: aclTensorList*
  role: input
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16, int8, int4, int32
  ranks:
    atlas-a2: 3-5
    atlas-a3: 3-4
  formats:
    atlas-a2: unknown
    atlas-a3: ND
  noncontiguous: no
- name: value
  ctype: aclTensorList*
  role: input
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16, int8, int4, int32
  ranks:
    atlas-a2: 3-5
    atlas-a3: 3-4
  formats:
    atlas-a2: unknown
    atlas-a3: ND
  noncontiguous: no
- name: pseShiftOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16
  ranks: [4]
  formats: ND
  noncontiguous: no
- name: attenMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bool, int8, uint8
  ranks: 2-4
  formats: ND
  noncontiguous: no
- name: actualSeqLengthsOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: actualSeqLengthsKvOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: deqScale1Optional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: uint64, float32
  formats: ND
- name: quantScale1Optional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float32
  formats: ND
- name: deqScale2Optional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: uint64, float32
  formats: ND
- name: quantScale2Optional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float32, bfloat16
  formats: ND
- name: quantOffset2Optional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float32, bfloat16
  formats: ND
- name: antiquantScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16, float32
  formats: ND
- name: antiquantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16, float32
  formats: ND
- name: blockTableOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: int32
  formats: ND
- name: queryPaddingSizeOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
  formats: ND
- name: kvPaddingSizeOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
  formats: ND
- name: keyAntiquantScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16, float32
  formats: ND
- name: keyAntiquantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16, float32
  formats: ND
- name: valueAntiquantScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16, float32
  formats: ND
- name: valueAntiquantOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16, float32
  formats: ND
- name: keySharedPrefixOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16, int8
  formats: ND
- name: valueSharedPrefixOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16, int8
  formats: ND
- name: actualSharedPrefixLenOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: queryRopeOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16
  formats: ND
- name: keyRopeOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16
  formats:
    atlas-a2: unknown
    atlas-a3: ND
- name: keyRopeAntiquantScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float16, bfloat16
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
- name: innerPrecise
  ctype: int64_t
  role: input
- name: blockSize
  ctype: int64_t
  role: input
- name: antiquantMode
  ctype: int64_t
  role: input
  values: [0, 1]
- name: softmaxLseFlag
  ctype: bool
  role: input
- name: keyAntiquantMode
  ctype: int64_t
  role: input
- name: valueAntiquantMode
  ctype: int64_t
  role: input
- name: attentionOut
  ctype: aclTensor*
  role: output
  dtypes: [float16, bfloat16, int8]
  ranks: 3-4
  formats: ND
- name: softmaxLse
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes:
    atlas-a2: unknown
    atlas-a3: float32
  ranks: 3-4
  formats: ND
