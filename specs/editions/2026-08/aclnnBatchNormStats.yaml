format: 1
api: aclnnBatchNormStats
source: ops-math/math/reduce_std_with_mean/docs/aclnnBatchNormStats.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-a2, atlas-a3: float32, float16
    ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: [NC, NCL, NCHW, NCDHW, ND]
  noncontiguous: yes
  format_by_rank:
    2: NC
    3: NCL
    4: NCHW
    5: NCDHW
- name: eps
  ctype: double
  role: input
- name: mean
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: invstd
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
unspecified:
  empty-reduction: Over no elements a sum or norm is 0, LogSumExp is -inf, a mean or variance NaN; the batch, layer and group norms give a mean of 0.
