format: 1
api: aclnnIncreFlashAttentionV4
source: ops-transformer/attention/incre_flash_attention/docs/aclnnIncreFlashAttentionV4.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 361001]
limits: [query, key, value, pseShift, attenMask, numHeads, constraints]
parameters:
- name: query
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: key
  ctype: aclTensorList*
  role: input
  dtypes:
    atlas-a2: float16, int8, bfloat16
    atlas-a3: float16, bfloat16, int8
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: value
  ctype: aclTensorList*
  role: input
  dtypes:
    atlas-a2: float16, int8, bfloat16
    atlas-a3: float16, bfloat16, int8
  ranks: 3-4
  formats: ND
  noncontiguous: no
- name: pseShift
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: [4]
  formats: ND
  noncontiguous: no
  optional: yes
- name: attenMask
  ctype: aclTensor*
  role: input
  dtypes: bool, int8, uint8
  ranks: 2-4
  formats: ND
  noncontiguous: no
  optional: yes
- name: actualSeqLengths
  ctype: aclIntArray*
  role: input
  dtypes: int64
  optional: yes
- name: dequantScale1
  ctype: aclTensor*
  role: input
  dtypes: uint64, float32
  ranks: [1]
  formats: ND
  noncontiguous: no
  optional: yes
- name: quantScale1
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2: float32
    atlas-a3: float32, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: no
  optional: yes
- name: dequantScale2
  ctype: aclTensor*
  role: input
  dtypes: uint64, float32
  ranks: [1]
  formats: ND
  noncontiguous: no
  optional: yes
- name: quantScale2
  ctype: aclTensor*
  role: input
  dtypes: [float32, bfloat16]
  ranks: 1-4
  formats: ND
  noncontiguous: no
  optional: yes
- name: quantOffset2
  ctype: aclTensor*
  role: input
  dtypes: [float32, bfloat16]
  ranks: 1-4
  formats: ND
  noncontiguous: no
  optional: yes
- name: antiquantScale
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: 1-4
  formats: ND
  noncontiguous: no
  optional: yes
- name: antiquantOffset
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: 1-4
  formats: ND
  noncontiguous: no
  optional: yes
- name: blocktable
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [2]
  formats: ND
  noncontiguous: no
  optional: yes
- name: kvPaddingSize
  ctype: aclTensor*
  role: input
  dtypes: int64
  noncontiguous: no
  optional: yes
- name: numHeads
  ctype: int64_t
  role: input
- name: scaleValue
  ctype: double
  role: input
- name: inputLayout
  ctype: char*
  role: input
  values: [BSH, BNSD, BSND]
- name: numKeyValueHeads
  ctype: int64_t
  role: input
- name: blockSize
  ctype: int64_t
  role: input
- name: innerPrecise
  ctype: int64_t
  role: input
  values: [0, 1]
- name: attentionOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2: float16, int8, bfloat16
    atlas-a3: float16, bfloat16, int8
  ranks: 3-4
  formats: ND
