format: 1
api: aclnnApplyRotaryPosEmb
source: ops-transformer/posembedding/apply_rotary_pos_emb/docs/aclnnApplyRotaryPosEmb.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [queryRef, keyRef, cos, sin, layout, constraints]
parameters:
- name: queryRef
  ctype: aclTensor*
  role: inout
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: keyRef
  ctype: aclTensor*
  role: inout
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: cos
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: sin
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: layout
  ctype: int64_t
  role: input
  values: [1]
