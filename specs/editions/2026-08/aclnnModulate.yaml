format: 1
api: aclnnModulate
source: ops-nn/vfusion/modulate/docs/aclnnModulate.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: unknown
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: scaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: self
  dtypes: float32, float16, bfloat16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: shiftOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: self
  dtypes: float32, float16, bfloat16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
