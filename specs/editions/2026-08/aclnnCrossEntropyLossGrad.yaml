format: 1
api: aclnnCrossEntropyLossGrad
source: ops-nn/loss/cross_entropy_loss_grad/docs/aclnnCrossEntropyLossGrad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [gradLoss, logProb, target, weightOptional, gradZlossOptional, lseForZlossOptional, labelSmoothing, lseSquareScaleForZloss, out, constraints]
parameters:
- name: gradLoss
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, bfloat16
  ranks: [1]
  formats: ND
- name: logProb
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, bfloat16
  ranks: [2]
  formats: ND
- name: target
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
- name: weightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
- name: gradZlossOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, float32, bfloat16
  ranks: [1]
  formats: ND
- name: lseForZlossOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, float32, bfloat16
  ranks: [1]
  formats: ND
- name: reductionOptional
  ctype: char*
  role: input
  optional: yes
- name: ignoreIndex
  ctype: int64_t
  role: input
- name: labelSmoothing
  ctype: double
  role: input
- name: lseSquareScaleForZloss
  ctype: double
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: gradLoss
  dtypes: float16, float32, bfloat16
  ranks: [2]
  formats: ND
