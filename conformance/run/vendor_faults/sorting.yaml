- cases: aclnnSort/*/float32*
  products: atlas-training
  kinds: rule
  reason: >-
    A float32 input is cast to float16 before it is sorted, so close values change places and all lose their low bits
    (read in ops-math c41933244, SortProcess in aclnn_sort.cpp).
- cases: ["aclnnMaxDim/*/int64*", "aclnnMinDim/*/int64*"]
  products: atlas-inference
  kinds: rule
  reason: >-
    An int64 input is cast to float32 first, so integers past 2^24 are rounded (read in ops-math c41933244,
    aclnn_max_dim.cpp and aclnn_min_dim.cpp).
