format: 1
api: aclnnFusedLinearOnlineMaxSum
source: ops-nn/matmul/fused_linear_online_max_sum/docs/aclnnFusedLinearOnlineMaxSum.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [input, weight, target, vocabStartIndex, vocabEndIndex, logitsMaxLocalOut, sumExpLogitsLocalOut, predictedLogitsLocalOut, maskedTargetOut, vocabParallelLogitsOutOptional]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes: bfloat16, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: target
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: vocabStartIndex
  ctype: int64_t
  role: input
- name: vocabEndIndex
  ctype: int64_t
  role: input
- name: logitsMaxLocalOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: sumExpLogitsLocalOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: predictedLogitsLocalOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: targetMaskOut
  ctype: aclTensor*
  role: output
  dtypes: uint8
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: maskedTargetOut
  ctype: aclTensor*
  role: output
  same_as: target
  dtypes: int32, int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: vocabParallelLogitsOutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: bfloat16, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
