format: 1
api: aclnnBatchNormElemt
source: ops-nn/norm/batch_norm_elemt/docs/aclnnBatchNormElemt.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-a2, atlas-a3: no
  ascend-950: yes
statuses: [161001, 161002]
limits: [invstd, output]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: [NC, NCL, NCHW, NCDHW, ND]
  noncontiguous: yes
  format_by_rank:
    2: NC
    3: NCL
    4: NCHW
    5: NCDHW
- name: weight
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
  optional: yes
- name: bias
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
  optional: yes
- name: mean
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: invstd
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: eps
  ctype: double
  role: input
- name: output
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: [NC, NCL, NCHW, NCDHW, ND]
  noncontiguous: yes
  format_by_rank:
    2: NC
    3: NCL
    4: NCHW
    5: NCDHW
unspecified:
  null-affine: A null scale is 1 and a null shift is 0.
