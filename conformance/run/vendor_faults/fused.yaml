- cases:
    - aclnnBatchNorm/*,constant
    - aclnnBatchNorm/*,offset
    - aclnnBatchNorm/*,ripple
  products: [atlas-training, atlas-inference, atlas-a2, atlas-a3]
  kinds: [value, not finite]
  reason: >-
    With fewer than 64 channels, and always on the older chips, training takes the variance from the sum and the sum of
    the squares, which cancels (read, not run: ops-nn e5c3fa932, aclnn_batch_norm.cpp:373).
- cases: aclnnApplyTopKTopP/invalid/*/neither,*
  kinds: [accepted, status]
  reason: >-
    The argument checks only log that p and k are both null, where the page promises 161001
    (read, not run: ops-nn e5c3fa932, aclnn_apply_top_k_top_p.cpp:50).
