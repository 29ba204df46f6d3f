format: 1
api: aclnnRotaryPositionEmbedding
source: ops-transformer/posembedding/rotary_position_embedding/docs/aclnnRotaryPositionEmbedding.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 561002]
limits: [constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: cos
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: sin
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: mode
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: no
