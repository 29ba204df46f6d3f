format: 1
api: aclnnFastBatchNormBackward
source: ops-nn/norm/batch_norm_grad_v3/docs/aclnnFastBatchNormBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a3, ascend-950: no
  atlas-a2: yes
deterministic: yes
statuses: [161001, 161002]
limits: [gradOut, input, weight, runningMean, runningVar, saveMean, saveInvstd, gradInput, gradWeight, gradBias]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: NC, NCL, NCHW, NCDHW, ND
  noncontiguous: yes
- name: input
  ctype: aclTensor*
  role: input
  same_as: gradOut
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: NC, NCL, NCHW, NCDHW, ND
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: runningMean
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: runningVar
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: saveMean
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: saveInvstd
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: training
  ctype: bool
  role: input
- name: eps
  ctype: double
  role: input
- name: outputMask
  ctype: aclBoolArray*
  role: input
- name: version
  ctype: int
  role: input
  values: [0, 1]
- name: gradInput
  ctype: aclTensor*
  role: output
  optional: yes
  same_as: gradOut
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: NC, NCL, NCHW, NCDHW, ND
  noncontiguous: yes
- name: gradWeight
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: gradBias
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
