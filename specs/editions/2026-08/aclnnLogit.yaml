format: 1
api: aclnnLogit
source: ops-nn/loss/logit/docs/aclnnLogit.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [out, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: eps
  ctype: double
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
