format: 1
api: aclnnApplyFusedEmaAdam
source: ops-nn/optim/apply_fused_ema_adam/docs/aclnnApplyFusedEmaAdam.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [varRef, mRef, vRef, sRef, step, lr, beta1, beta2, constraints]
parameters:
- name: grad
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: varRef
  ctype: aclTensor*
  role: inout
  same_as: grad
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: mRef
  ctype: aclTensor*
  role: inout
  same_as: grad
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: vRef
  ctype: aclTensor*
  role: inout
  same_as: grad
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: sRef
  ctype: aclTensor*
  role: inout
  same_as: grad
  dtypes: float16, bfloat16, float32
  ranks: 1-8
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
- name: emaDecay
  ctype: double
  role: input
- name: beta1
  ctype: double
  role: input
- name: beta2
  ctype: double
  role: input
- name: eps
  ctype: double
  role: input
- name: mode
  ctype: int64_t
  role: input
- name: biasCorrection
  ctype: bool
  role: input
- name: weightDecay
  ctype: double
  role: input
