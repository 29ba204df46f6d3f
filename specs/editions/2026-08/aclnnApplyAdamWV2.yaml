format: 1
api: aclnnApplyAdamWV2
source: ops-nn/optim/apply_adam_w_v2/docs/aclnnApplyAdamWV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [vRef, step, constraints]
parameters:
- name: varRef
  ctype: aclTensor*
  role: inout
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: mRef
  ctype: aclTensor*
  role: inout
  same_as: null
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: vRef
  ctype: aclTensor*
  role: inout
  same_as: null
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: maxGradNormOptionalRef
  ctype: aclTensor*
  role: inout
  optional: yes
  same_as: null
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: grad
  ctype: aclTensor*
  role: input
  same_as: null
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: step
  ctype: aclTensor*
  role: input
  dtypes: int64, float32
  formats: ND
  noncontiguous: no
- name: lr
  ctype: float
  role: input
- name: beta1
  ctype: float
  role: input
- name: beta2
  ctype: float
  role: input
- name: weightDecay
  ctype: float
  role: input
- name: eps
  ctype: float
  role: input
- name: amsgrad
  ctype: bool
  role: input
- name: maximize
  ctype: bool
  role: input
