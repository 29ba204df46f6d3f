format: 1
api: aclnnFusedCrossEntropyLossWithMaxSum
source: ops-nn/loss/fused_cross_entropy_loss_with_max_sum/docs/aclnnFusedCrossEntropyLossWithMaxSum.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [sumExpLogits, predictedLogits, labelSmoothing, inputOptional, weightOptional, vocabParallelLogitsOptional, lossOut, softMaxOutOptional]
parameters:
- name: logitsMax
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: sumExpLogits
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: predictedLogits
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: labelSmoothing
  ctype: float
  role: input
- name: inputOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
- name: weightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
- name: vocabParallelLogitsOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: lossOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: softMaxOutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
