format: 1
api: aclnnFusedLinearCrossEntropyLossGrad
source: ops-nn/matmul/fused_linear_cross_entropy_loss_grad/docs/aclnnFusedLinearCrossEntropyLossGrad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [input, weight, targetMask, maskedTarget, labelSmoothing, logitsMaxOptional, sumExpLogitsOptional, softmaxOptional, inputGradOut, weightGradOut]
parameters:
- name: grad
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: input
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: targetMask
  ctype: aclTensor*
  role: input
  dtypes: uint8
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: maskedTarget
  ctype: aclTensor*
  role: input
  dtypes: int64, int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: labelSmoothing
  ctype: float
  role: input
- name: logitsMaxOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: sumExpLogitsOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: softmaxOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: inputGradOut
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: weightGradOut
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
