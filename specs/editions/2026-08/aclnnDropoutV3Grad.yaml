format: 1
api: aclnnDropoutV3Grad
source: ops-math/random/drop_out_v3_grad/docs/aclnnDropoutV3Grad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [mask, scale, gradX]
parameters:
- name: gradY
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: mask
  ctype: aclTensor*
  role: input
  dtypes: uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: double
  role: input
- name: gradX
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
