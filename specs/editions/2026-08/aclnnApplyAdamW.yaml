format: 1
api: aclnnApplyAdamW
source: ops-nn/optim/apply_adam_w/docs/aclnnApplyAdamW.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [mRef, vRef, beta1Power, beta2Power, lr, weightDecay, beta1, beta2, eps, grad, maxGradNormOptional]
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
  same_as: varRef
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: vRef
  ctype: aclTensor*
  role: inout
  same_as: varRef
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: beta1Power
  ctype: aclTensor*
  role: input
  same_as: varRef
  dtypes: float16, bfloat16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: beta2Power
  ctype: aclTensor*
  role: input
  same_as: varRef
  dtypes: float16, bfloat16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: lr
  ctype: aclTensor*
  role: input
  same_as: varRef
  dtypes: float16, bfloat16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: weightDecay
  ctype: aclTensor*
  role: input
  same_as: varRef
  dtypes: float16, bfloat16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: beta1
  ctype: aclTensor*
  role: input
  same_as: varRef
  dtypes: float16, bfloat16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: beta2
  ctype: aclTensor*
  role: input
  same_as: varRef
  dtypes: float16, bfloat16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: eps
  ctype: aclTensor*
  role: input
  same_as: varRef
  dtypes: float16, bfloat16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: grad
  ctype: aclTensor*
  role: input
  same_as: varRef
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: maxGradNormOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: varRef
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: amsgrad
  ctype: bool
  role: input
- name: maximize
  ctype: bool
  role: input
