format: 1
api: aclnnNLLLoss
source: ops-nn/loss/nll_loss/docs/aclnnNLLLoss.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: no
  ascend-950: yes
statuses: [161001, 161002]
limits: [target]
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
  dtypes: int64, uint8, int32
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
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
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  formats: ND
- name: totalWeightOut
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  formats: ND
