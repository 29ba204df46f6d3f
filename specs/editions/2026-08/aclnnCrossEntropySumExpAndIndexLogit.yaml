format: 1
api: aclnnCrossEntropySumExpAndIndexLogit
source: ops-nn/loss/cross_entropy_sum_exp_and_index_logit/docs/aclnnCrossEntropySumExpAndIndexLogit.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [vocabParallelLogits, target, globalLogitsMax, vocabStartIndex, vocabEndIndex, constraints]
parameters:
- name: vocabParallelLogits
  ctype: aclTensor*
  role: input
  dtypes: float32, bfloat16
  formats: ND
  noncontiguous: yes
- name: target
  ctype: aclTensor*
  role: input
  dtypes: int32
  formats: ND
  noncontiguous: yes
- name: globalLogitsMax
  ctype: aclTensor*
  role: input
  same_as: vocabParallelLogits
  dtypes: float32, bfloat16
  formats: ND
  noncontiguous: yes
- name: vocabStartIndex
  ctype: int64_t
  role: input
- name: vocabEndIndex
  ctype: int64_t
  role: input
- name: predictedLogitsOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  formats: ND
- name: sumExpLogitsOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  formats: ND
- name: expLogitsOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  formats: ND
- name: targetOffsetOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  formats: ND
- name: targetMaskOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  formats: ND
