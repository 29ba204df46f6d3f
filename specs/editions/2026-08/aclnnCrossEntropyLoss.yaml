format: 1
api: aclnnCrossEntropyLoss
source: ops-nn/loss/cross_entropy_loss/docs/aclnnCrossEntropyLoss.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [lseSquareScaleForZloss, returnZloss, lossOut, zlossOut, lseForZlossOut, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: target
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  formats: ND
  noncontiguous: yes
- name: weightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: reductionOptional
  ctype: char*
  role: input
  optional: yes
  values: [mean, sum, none]
- name: ignoreIndex
  ctype: int64_t
  role: input
- name: labelSmoothing
  ctype: double
  role: input
- name: lseSquareScaleForZloss
  ctype: double
  role: input
- name: returnZloss
  ctype: bool
  role: input
- name: lossOut
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16, bfloat16
  formats: ND
- name: logProbOut
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16, bfloat16
  ranks: [2]
  formats: ND
- name: zlossOut
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16, bfloat16
  formats: ND
- name: lseForZlossOut
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
