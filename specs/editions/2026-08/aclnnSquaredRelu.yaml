format: 1
api: aclnnSquaredRelu
source: ops-nn/activation/squared_relu/docs/aclnnSquaredRelu.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [input, out, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
