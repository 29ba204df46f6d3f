format: 1
api: aclnnFusedAdamw
source: ops-nn/optim/fused_adamw/docs/aclnnFusedAdamw.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [expAvgSqsRef, stateSteps, constraints]
parameters:
- name: paramsRef
  ctype: aclTensorList*
  role: inout
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: grads
  ctype: aclTensorList*
  role: input
  same_as: paramsRef
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: expAvgsRef
  ctype: aclTensorList*
  role: inout
  same_as: paramsRef
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: expAvgSqsRef
  ctype: aclTensorList*
  role: inout
  same_as: paramsRef
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: maxExpAvgSqsRef
  ctype: aclTensorList*
  role: inout
  same_as: paramsRef
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: stateSteps
  ctype: aclTensorList*
  role: input
  dtypes: int64, float32
  formats: ND
  noncontiguous: no
- name: gradScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  formats: ND
  noncontiguous: no
- name: foundInfOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  formats: ND
  noncontiguous: no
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
- name: amsgrad
  ctype: bool
  role: input
- name: maximize
  ctype: bool
  role: input
