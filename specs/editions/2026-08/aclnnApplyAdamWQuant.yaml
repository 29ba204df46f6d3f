format: 1
api: aclnnApplyAdamWQuant
source: ops-nn/optim/apply_adam_w_quant/docs/aclnnApplyAdamWQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [grad, mRef, vRef, qmapM, qmapV, absmaxMRef, absmaxVRef, step, lr, beta1, beta2, weightDecay, gnormScale, constraints]
parameters:
- name: varRef
  ctype: aclTensor*
  role: inout
  dtypes: float16, bfloat16, float32
  ranks: 1-8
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
- name: mRef
  ctype: aclTensor*
  role: inout
  dtypes: uint8
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: vRef
  ctype: aclTensor*
  role: inout
  dtypes: uint8
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: qmapM
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: qmapV
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: absmaxMRef
  ctype: aclTensor*
  role: inout
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: absmaxVRef
  ctype: aclTensor*
  role: inout
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: step
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: lr
  ctype: double
  role: input
- name: beta1
  ctype: double
  role: input
- name: beta2
  ctype: double
  role: input
- name: weightDecay
  ctype: double
  role: input
- name: eps
  ctype: double
  role: input
- name: gnormScale
  ctype: double
  role: input
- name: quantModeOptional
  ctype: char*
  role: input
  optional: yes
- name: blockSize
  ctype: int64_t
  role: input
