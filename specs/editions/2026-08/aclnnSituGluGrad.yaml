format: 1
api: aclnnSituGluGrad
source: ops-nn/activation/situ_glu_grad/docs/aclnnSituGluGrad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [gradY, x, dim, linearBeta, out]
parameters:
- name: gradY
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: beta
  ctype: double
  role: input
- name: linearBeta
  ctype: double
  role: input
- name: activateLeft
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: no
