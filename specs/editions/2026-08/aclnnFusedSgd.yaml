format: 1
api: aclnnFusedSgd
source: ops-nn/optim/fused_sgd/docs/aclnnFusedSgd.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [paramsRef, gradsRef, constraints]
parameters:
- name: paramsRef
  ctype: aclTensorList*
  role: inout
  dtypes: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: gradsRef
  ctype: aclTensorList*
  role: inout
  dtypes: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: momentumBufferListOptionalRef
  ctype: aclTensorList*
  role: inout
  optional: yes
  dtypes: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: gradScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bfloat16, float16, float32
  formats: ND
  noncontiguous: yes
- name: weightDecay
  ctype: float
  role: input
- name: momentum
  ctype: float
  role: input
- name: lr
  ctype: float
  role: input
- name: dampening
  ctype: float
  role: input
- name: nesterov
  ctype: bool
  role: input
- name: maximize
  ctype: bool
  role: input
- name: isFirstStep
  ctype: bool
  role: input
