format: 1
api: aclnnHeaviside
source: ops-nn/activation/heaviside/docs/aclnnHeaviside.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [input, values, out]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: values
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
