format: 1
api: aclnnLogitGrad
source: ops-nn/loss/logit_grad/docs/aclnnLogitGrad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [dy, out, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dy
  ctype: aclTensor*
  role: input
  same_as: x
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
