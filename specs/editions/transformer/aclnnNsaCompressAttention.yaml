format: 1
api: aclnnNsaCompressAttention
source: ops-transformer/attention/nsa_compress_attention/docs/aclnnNsaCompressAttention.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [attenMaskOptional, topkMaskOptional, sparseMode, attentionOutOut, constraints]
parameters:
- name: query
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: key
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: value
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: attenMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bool
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: topkMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bool
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: actualSeqQLenOptional
  ctype: aclIntArray*
  role: input
  optional: no
  dtypes: int64
- name: actualCmpSeqKvLenOptional
  ctype: aclIntArray*
  role: input
  optional: no
  dtypes: int64
- name: actualSelSeqKvLenOptional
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
  values: [0, 1]
- name: compressBlockSize
  ctype: int64_t
  role: input
- name: compressStride
  ctype: int64_t
  role: input
- name: selectBlockSize
  ctype: int64_t
  role: input
- name: selectBlockCount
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
- name: attentionOutOut
  ctype: aclTensor*
  role: output
  same_as: query
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: topkIndicesOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: [3]
  noncontiguous: yes
