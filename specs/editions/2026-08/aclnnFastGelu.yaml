format: 1
api: aclnnFastGelu
source: ops-nn/activation/fast_gelu/docs/aclnnFastGelu.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
