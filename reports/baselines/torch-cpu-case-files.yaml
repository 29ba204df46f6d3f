# Where PyTorch 2.13 on CPU is wrong on the vendor's case files (docs/case-files.md).
# Each failure on 16-bit floats goes away if PyTorch is given the same values in float32.
format: 1
product: atlas-a2
target: torch
known:
  - case:
      - aclnnEmbeddingDenseBackward/atk_*
      - aclnnAvgPool2dBackward/atk_*
      - aclnnAdaptiveAvgPool2dBackward/atk_*
    when: dtype = float16
    kind: value
    reason: &narrow-sum PyTorch adds the gradients up in 16 bits.
  - case:
      - aclnnEmbeddingDenseBackward/atk_*
      - aclnnAvgPool2dBackward/atk_*
      - aclnnAdaptiveAvgPool2dBackward/atk_*
    when: dtype = bfloat16
    kind: value
    reason: *narrow-sum
  - case: aclnnConvolutionBackward/atk_*
    when: dtype = float16
    kind: value
    reason: PyTorch adds the gradient of the weight up in float16.
  - case: aclnnProd/atk_aclnnProd/24
    kind: value
    reason: PyTorch rounds to bfloat16 after each factor.
  - case: aclnnMseLossBackward/atk_*
    when: dtype = float16 and reduction = 1
    kind: value
    reason: PyTorch computes 2 / N * (self - target) in float16, where it is subnormal, before it multiplies by gradOutput.
  - case: aclnnSigmoidBackward/atk_aclnnSigmoidBackward/115
    kind: value
    reason: PyTorch computes gradOutput * (1 - output) in float16, where it is subnormal, before it multiplies by output.
  - case: aclnnBinaryCrossEntropyBackward/atk_*
    when: dtype = float16
    kind: not finite
    reason: PyTorch holds the least divisor, 1e-12, in float16, where it is 0.
  - case: aclnnBaddbmm/atk_*
    when: dtype = bfloat16 and alpha = 0
    kind: [value, not finite]
    reason: With alpha = 0, PyTorch does not write its bfloat16 output, which keeps whatever the memory held.
  - case: [aclnnGeluV2/atk_aclnnGeluV2/37, aclnnGeluV2/atk_aclnnGeluV2/75]
    kind: not finite
    reason: PyTorch's vectorised GELU of infinity is NaN. On a single element it gives infinity.
  - case: aclnnApplyAdamWV2/atk_aclnnApplyAdamWV2/125
    kind: not finite
    reason: With amsgrad, PyTorch's maximum drops a NaN on the last elements, past its vectors, and keeps it elsewhere.
