format: 1
api: aclnnCtcLoss
source: ops-nn/loss/ctc_loss_v2/docs/aclnnCtcLoss.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [targets, inputLengths, targetLengths, blank, constraints]
parameters:
- name: logProbs
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, bfloat16, float64
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: targets
  ctype: aclTensor*
  role: input
  dtypes: int64, int32, bool, float32, float16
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
- name: blank
  ctype: int64_t
  role: input
- name: zeroInfinity
  ctype: bool
  role: input
- name: negLogLikelihoodOut
  ctype: aclTensor*
  role: output
  same_as: logProbs
  dtypes: float16, float32, bfloat16, float64
  formats: ND
  noncontiguous: yes
- name: logAlphaOut
  ctype: aclTensor*
  role: output
  same_as: logProbs
  dtypes: float16, float32, bfloat16, float64
  formats: ND
  noncontiguous: yes
