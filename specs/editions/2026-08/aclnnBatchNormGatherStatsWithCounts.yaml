format: 1
api: aclnnBatchNormGatherStatsWithCounts
source: ops-nn/norm/sync_batch_norm_gather_stats_with_counts/docs/aclnnBatchNormGatherStatsWithCounts.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [input, mean, invstd, runningMean, runningVar, counts, meanAll, invstdAll]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: mean
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: invstd
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: runningMean
  ctype: aclTensor*
  role: inout
  optional: yes
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: runningVar
  ctype: aclTensor*
  role: inout
  optional: yes
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: momentum
  ctype: double
  role: input
- name: eps
  ctype: double
  role: input
- name: counts
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: meanAll
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: invstdAll
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
unspecified:
  running-variance: The page does not say whether runningVar takes the biased variance. The reference takes the unbiased one, and the judge either.
  lone-running-statistic: With only one of runningMean and runningVar, the vendor's code updates nothing or reads a null pointer.
  empty-reduction: Over no elements a sum or norm is 0, LogSumExp is -inf, a mean or variance NaN; the batch, layer and group norms give a mean of 0.
