format: 1
api: aclnnBatchNorm
source: ops-nn/norm/batch_norm_v3/docs/aclnnBatchNorm.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: no
  ascend-950: yes
statuses: [161001, 161002]
limits: [output]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: NC, NCL, NCHW, NCDHW, ND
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
  optional: yes
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: runningMean
  ctype: aclTensor*
  role: inout
  optional: yes
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: runningVar
  ctype: aclTensor*
  role: inout
  optional: yes
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: training
  ctype: bool
  role: input
- name: momentum
  ctype: double
  role: input
- name: eps
  ctype: double
  role: input
- name: output
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: NC, NCL, NCHW, NCDHW, ND
    ascend-950: NC, NCL, NCHW, NHWC, NCDHW, NDHWC, ND
  noncontiguous: yes
  format_by_rank:
    2: NC
    3: NCL
    4: NCHW
    5: NCDHW
- name: saveMean
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
  optional: yes
- name: saveInvstd
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
  optional: yes
