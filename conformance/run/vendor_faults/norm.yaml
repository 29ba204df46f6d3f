- cases: aclnnBatchNormGatherStatsWithCounts/change/*,runningVar=null,*
  outcome: crash
  reason: >-
    The argument checks crash when runningVar is null and runningMean is not
    (ops-nn e5c3fa932, aclnn_batch_norm_gather_stats_with_counts.cpp:326).
- cases:
    - aclnnBatchNormGatherStatsWithCounts/dtype/*,mean=*
    - aclnnBatchNormGatherStatsWithCounts/dtype/*,runningMean=*
    - aclnnBatchNormGatherStatsWithCounts/dtype/*,runningVar=*
  products: ascend-950
  kinds: refused
  reason: >-
    Phase 1 returns 561103 when mean, runningMean or runningVar has another dtype than the input, which the page
    allows (recorded from the argument checks of ops-nn e5c3fa932).
- cases: aclnnLinalgVectorNorm/change/*,dims=0_4294967297,*
  outcome: crash
  reason: >-
    The argument checks abort on an axis of 2^32 + 1, where they should refuse it
    (ops-nn e5c3fa932, aclnn_linalg_vector_norm.cpp:126).
- cases:
    - aclnnRmsNorm/*Out=transposed,*
    - aclnnRmsNorm/*Out=stepped,*
    - aclnnRmsNorm/*Out=padded,*
  kinds: [memory, value, sign, not finite]
  reason: >-
    The kernel writes its outputs densely, although the page allows strides
    (ops-nn e5c3fa932, rms_norm_def.cpp:28; found by emulating the kernel).
# Groups whose spread is small beside their mean. Among the many tiny groups of the `kept` sweep, some always are.
- cases:
    - aclnnGroupNorm/*,constant
    - aclnnGroupNorm/*,offset
    - aclnnGroupNorm/*,ripple
    - aclnnGroupNorm/kept/float32/*
  products: [atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3]
  kinds: [value, not finite]
  reason: >-
    The kernel takes the variance as the mean of the squares less the squared mean, which cancels and can go negative
    (ops-nn e5c3fa932, group_norm_silu_b32.h:177; found by emulating the kernel).
