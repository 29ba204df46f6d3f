format: 1
api: aclnnNsaCompress
source: ops-transformer/attention/nsa_compress/docs/aclnnNsaCompress.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: yes
  atlas-a3: no
excepted_models:
  atlas-a2: Atlas 800I A2, A200I A2 Box
deterministic: unknown
statuses: [161001, 161002]
limits: [input, weight, actSeqLenOptional, layoutOptional, actSeqLenType, output, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  same_as: weight
  dtypes: float16, bfloat16
  ranks: [3]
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
- name: actSeqLenOptional
  ctype: aclIntArray*
  role: input
  dtypes: int64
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
  values: [0]
- name: output
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: yes
