format: 1
api: aclnnRotaryPositionEmbeddingGrad
source: ops-transformer/posembedding/rotary_position_embedding_grad/docs/aclnnRotaryPositionEmbeddingGrad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 561002]
limits: [constraints]
parameters:
- name: dy
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: cos
  ctype: aclTensor*
  role: input
  same_as: dy
  dtypes: bfloat16, float16, float32
  ranks: unknown
  formats: ND
  noncontiguous: yes
- name: sin
  ctype: aclTensor*
  role: input
  same_as: dy
  dtypes: bfloat16, float16, float32
  ranks: unknown
  formats: ND
  noncontiguous: yes
- name: xOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: dy
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: mode
  ctype: int64_t
  role: input
- name: dxOut
  ctype: aclTensor*
  role: output
  same_as: dy
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: no
- name: dcosOut
  ctype: aclTensor*
  role: output
  same_as: dy
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: no
- name: dsinOut
  ctype: aclTensor*
  role: output
  same_as: dy
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: no
