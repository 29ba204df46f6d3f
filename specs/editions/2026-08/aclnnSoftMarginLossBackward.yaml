format: 1
api: aclnnSoftMarginLossBackward
source: ops-nn/loss/soft_margin_loss_grad/docs/aclnnSoftMarginLossBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, self, target]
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
  values: [0, 1, 2]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
