format: 1
api: aclnnCdistBackward
source: ops-math/math/cdist_grad/docs/aclnnCdistBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: unknown
statuses: [161001, 161002]
parameters:
- name: grad
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 2-7
  formats: ND
  noncontiguous: yes
- name: x1
  ctype: aclTensor*
  role: input
  same_as: grad
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  same_as: grad
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: cdist
  ctype: aclTensor*
  role: input
  same_as: grad
  dtypes: float32, float16, bfloat16
  ranks: 2-7
  formats: ND
  noncontiguous: yes
- name: p
  ctype: float
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: grad
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
