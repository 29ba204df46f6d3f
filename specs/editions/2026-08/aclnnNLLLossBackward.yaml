format: 1
api: aclnnNLLLossBackward
source: ops-nn/loss/nll_loss_grad/docs/aclnnNLLLossBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, target, totalWeight, out]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: target
  ctype: aclTensor*
  role: input
  dtypes: int64, uint8, int32
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: reduction
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: ignoreIndex
  ctype: int64_t
  role: input
- name: totalWeight
  ctype: aclTensor*
  role: input
  same_as: weight
  dtypes: float32, float16, bfloat16
  ranks: 0-1
  formats: ND
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
