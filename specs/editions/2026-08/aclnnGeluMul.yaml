format: 1
api: aclnnGeluMul
source: ops-nn/activation/gelu_mul/docs/aclnnGeluMul.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [input, approximateOptional, out, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: approximateOptional
  ctype: char*
  role: input
  optional: yes
  values: [none, tanh]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32
  ranks: 2-8
  formats: ND
  noncontiguous: yes
