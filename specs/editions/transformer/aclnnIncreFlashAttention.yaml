format: 1
api: aclnnIncreFlashAttention
source: ops-transformer/attention/incre_flash_attention/docs/aclnnIncreFlashAttention.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 361001]
limits: [query, key, value, attenMask, numHeads, constraints]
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
  formats: ND
  optional: yes
- name: attenMask
  ctype: aclTensor*
  role: input
  dtypes: bool, int8, uint8
  ranks: [4]
  formats: ND
  noncontiguous: no
  optional: yes
- name: actualSeqLengths
  ctype: aclIntArray*
  role: input
  dtypes: int64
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
- name: attentionOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2: float16, int8, bfloat16
    atlas-a3: float16, bfloat16, int8
  ranks: 3-4
  formats: ND
