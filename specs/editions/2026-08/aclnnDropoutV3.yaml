format: 1
api: aclnnDropoutV3
source: ops-math/random/drop_out_v3/docs/aclnnDropoutV3.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [p, offset, out, maskOut]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: optionalNoiseShape
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
  ranks: [0]
  formats: ND
  noncontiguous: yes
- name: p
  ctype: double
  role: input
- name: seed
  ctype: int64_t
  role: input
- name: offset
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: maskOut
  ctype: aclTensor*
  role: output
  dtypes: uint8
  ranks: [1]
  formats: ND
  noncontiguous: yes
