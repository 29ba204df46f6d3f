format: 1
api: aclnnBatchNormBackward
source: ops-nn/norm/batch_norm_grad_v3/docs/aclnnBatchNormBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-a2, atlas-a3: no
  ascend-950: yes
statuses: [161001, 161002]
limits: [gradOut, input, weight, runningMean, runningVar, saveMean, saveInvstd, gradInput, gradWeight, gradBias]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats:
    atlas-training, atlas-a2, atlas-a3: NC, NCL, NCHW, NCDHW, ND
    ascend-950: NC, NCL, NCHW, NHWC, NCDHW, NDHWC, ND
  noncontiguous: yes
  format_by_rank:
    2: NC
    3: NCL
    4: NCHW
    5: NCDHW
- name: input
  ctype: aclTensor*
  role: input
  same_as: gradOut
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats:
    atlas-training, atlas-a2, atlas-a3: NC, NCL, NCHW, NCDHW, ND
    ascend-950: NC, NCL, NCHW, NHWC, NCDHW, NDHWC, ND
  noncontiguous: yes
  format_by_rank:
    2: NC
    3: NCL
    4: NCHW
    5: NCDHW
- name: weight
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
  optional: yes
- name: runningMean
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
  optional: yes
- name: runningVar
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
  optional: yes
- name: saveMean
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
  optional: yes
- name: saveInvstd
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
  optional: yes
- name: training
  ctype: bool
  role: input
- name: eps
  ctype: double
  role: input
- name: outputMask
  ctype: aclBoolArray*
  role: input
- name: gradInput
  ctype: aclTensor*
  role: output
  optional: yes
  same_as: gradOut
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats:
    atlas-training, atlas-a2, atlas-a3: NC, NCL, NCHW, NCDHW, ND
    ascend-950: NC, NCL, NCHW, NHWC, NCDHW, NDHWC, ND
  noncontiguous: yes
  format_by_rank:
    2: NC
    3: NCL
    4: NCHW
    5: NCDHW
- name: gradWeight
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: gradBias
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
