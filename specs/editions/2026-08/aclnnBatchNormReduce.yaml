format: 1
api: aclnnBatchNormReduce
source: ops-nn/norm/bn_training_reduce/docs/aclnnBatchNormReduce.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: no
statuses: [161001, 161002]
limits: [x, sum, squareSum]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: sum
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: squareSum
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
