format: 1
api: aclnnNsaCompressGrad
source: ops-transformer/attention/nsa_compress_grad/docs/aclnnNsaCompressGrad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: yes
  atlas-a3: no
excepted_models:
  atlas-a2: Atlas 800I A2, A200I A2 Box
deterministic: unknown
statuses: [161001, 161002]
limits: [weight, actSeqLenType, inputGradOut, weightGradOut, constraints]
parameters:
- name: outputGrad
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: input
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes: bfloat16, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: actSeqLenOptionalOptional
  ctype: aclIntArray*
  role: input
  optional: yes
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
- name: layoutOptionalOptional
  ctype: char*
  role: input
  optional: yes
- name: inputGradOut
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: bfloat16, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: weightGradOut
  ctype: aclTensor*
  role: output
  same_as: weight
  dtypes: bfloat16, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
