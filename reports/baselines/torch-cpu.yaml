# Where PyTorch 2.13 on CPU is wrong. The tests show each by exact arithmetic.
format: 1
product: atlas-a2
target: torch
known:
  - case: aclnnLayerNorm/patterns/bfloat16/*
    reason: &square >-
      A row of one element has variance 0 and normalises to the bias. From 2^64 up PyTorch gives NaN, as if it
      squared the element in float32.
  - case: aclnnGroupNorm/patterns/bfloat16/*
    reason: *square
