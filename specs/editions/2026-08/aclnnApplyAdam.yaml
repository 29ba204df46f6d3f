format: 1
api: aclnnApplyAdam
source: ops-nn/optim/apply_adam/docs/aclnnApplyAdam.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [m, v, beta1Power, beta2Power, lr, beta1, beta2, epsilon, grad]
parameters:
- name: varRef
  ctype: aclTensor*
  role: inout
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: m
  ctype: aclTensor*
  role: input
  same_as: varRef
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: v
  ctype: aclTensor*
  role: input
  same_as: varRef
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: beta1Power
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: beta2Power
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: lr
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: beta1
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: beta2
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: aclTensor*
  role: input
  dtypes: float32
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
- name: useLocking
  ctype: bool
  role: input
- name: useNesterov
  ctype: bool
  role: input
