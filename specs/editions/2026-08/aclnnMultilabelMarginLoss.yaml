format: 1
api: aclnnMultilabelMarginLoss
source: ops-nn/loss/multilabel_margin_loss/docs/aclnnMultilabelMarginLoss.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: no
statuses: [161001, 161002]
limits: [self, target, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: target
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: reduction
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, bfloat16
  ranks: 0-1
  formats: ND
- name: isTarget
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: yes
