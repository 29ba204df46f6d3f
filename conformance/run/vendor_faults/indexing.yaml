- cases: aclnnEmbeddingDenseBackward/*/scalar/*
  outcome: timeout
  reason: The argument checks never return for a 0-d grad (recorded from those of ops-nn e5c3fa932).
- cases: ["aclnnIndexAdd/empty/*/crowded,n=0,*", "aclnnIndexCopy/empty/*/crowded,n=0,*"]
  reason: >-
    With an empty index the code returns at once, and never copies self to the output (read in ops-nn e5c3fa932,
    aclnn_index_add.cpp:319 and aclnn_index_copy.cpp:397).
- cases: aclnn*IndexFillTensor/*/int*/*value=16777217*
  products: [atlas-training, atlas-inference, atlas-a2, atlas-a3]
  kinds: value
  reason: >-
    The value passes through a float32, so an integer past 2^24 is rounded (read in ops-nn e5c3fa932,
    aclnn_index_fill_tensor.cpp:284).
