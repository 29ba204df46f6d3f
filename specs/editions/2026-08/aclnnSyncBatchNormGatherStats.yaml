format: 1
api: aclnnSyncBatchNormGatherStats
source: ops-nn/norm/sync_batch_norm_gather_stats/docs/aclnnSyncBatchNormGatherStats.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [totalSum, totalSquareSum, sampleCount, mean, variance, batchMean, batchInvstd]
parameters:
- name: totalSum
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float16, float32
    ascend-950: bfloat16, float16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: totalSquareSum
  ctype: aclTensor*
  role: input
  same_as: totalSum
  dtypes:
    atlas-a2, atlas-a3: float16, float32
    ascend-950: bfloat16, float16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: sampleCount
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32, int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: mean
  ctype: aclTensor*
  role: inout
  same_as: totalSum
  dtypes:
    atlas-a2, atlas-a3: float16, float32
    ascend-950: bfloat16, float16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: variance
  ctype: aclTensor*
  role: inout
  same_as: totalSum
  dtypes:
    atlas-a2, atlas-a3: float16, float32
    ascend-950: bfloat16, float16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: momentum
  ctype: float
  role: input
- name: eps
  ctype: float
  role: input
- name: batchMean
  ctype: aclTensor*
  role: output
  same_as: batchInvstd
  dtypes:
    atlas-a2, atlas-a3: float16, float32
    ascend-950: bfloat16, float16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: batchInvstd
  ctype: aclTensor*
  role: output
  same_as: batchMean
  dtypes:
    atlas-a2, atlas-a3: float16, float32
    ascend-950: bfloat16, float16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
