format: 1
api: aclnnKlDivTargetBackward
source: ops-nn/loss/kl_div_target_loss_grad/docs/aclnnKlDivTargetBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, target]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: target
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: reduction
  ctype: int64_t
  role: input
  values: [0, 1, 2, 3]
- name: logTarget
  ctype: bool
  role: input
- name: gradTarget
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
