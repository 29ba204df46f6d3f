format: 1
api: aclnnCtcLossBackward
source: ops-nn/loss/ctc_loss_v2_grad/docs/aclnnCtcLossBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: unknown
statuses: [161001, 161002]
limits: [targets, inputLengths, targetLengths, logAlpha, blank]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  same_as: logProbs
  dtypes: float16, bfloat16, float32, float64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: logProbs
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32, float64
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: targets
  ctype: aclTensor*
  role: input
  dtypes: int64, int32
  formats: ND
  noncontiguous: yes
- name: inputLengths
  ctype: aclIntArray*
  role: input
  dtypes: int64, int32
- name: targetLengths
  ctype: aclIntArray*
  role: input
  dtypes: int64, int32
- name: negLogLikelihood
  ctype: aclTensor*
  role: input
  same_as: logProbs
  dtypes: float16, bfloat16, float32, float64
  formats: ND
  noncontiguous: yes
- name: logAlpha
  ctype: aclTensor*
  role: input
  same_as: logProbs
  dtypes: float16, bfloat16, float32, float64
  formats: ND
  noncontiguous: yes
- name: blank
  ctype: int64_t
  role: input
- name: zeroInfinity
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: gradOut
  dtypes: float16, bfloat16, float32, float64
  ranks: [3]
  formats: ND
  noncontiguous: yes
