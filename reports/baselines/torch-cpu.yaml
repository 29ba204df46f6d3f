# Where PyTorch 2.13 on CPU is wrong, in the generated suites.
format: 1
product: atlas-a2
target: torch
known:
  # Sums and products in 16 bits. Each of these cases passes once its tensors are cast to float32.
  - case: [aclnnConvolution/*/transposed*, aclnnConvolutionBackward/*]
    when: &halves dtype = float16 or bfloat16
    reason: Where oneDNN has no 16-bit kernel for the processor, PyTorch adds the windows' products in 16 bits.
  - case:
      - aclnn*AvgPool2dBackward/*float16/*/tall,*
      - aclnn*AvgPool2dBackward/*float16/*/mixed,*
      - aclnnAvgPool2dBackward/*float16/*/overlapping,*
      - aclnnAvgPool2dBackward/*float16/*/square,*
      - aclnnAvgPool2dBackward/*float16/*/one-*
      - aclnnAdaptiveAvgPool2dBackward/*float16/*/uneven,*
      - aclnnAdaptiveAvgPool2dBackward/*float16/*/larger,*
      - aclnnAdaptiveAvgPool2dBackward/*float16/*/coarse,*
    when: *halves
    reason: Where windows overlap, PyTorch adds their shares in 16 bits, and the vendor's kernels in float32.
  - case: aclnnEmbeddingDenseBackward/*
    when: *halves
    reason: PyTorch adds the gradient's rows in 16 bits, where the vendor's code casts them to float32 first.
  - case: aclnnProd*/*bfloat16*
    when: length > 1
    kind: value
    reason: PyTorch rounds every partial product to bfloat16.
  - case: [aclnnNLLLoss/*, aclnnNLLLoss2d/*]
    when: dtype = float16 or bfloat16 and reduction = 1 or 2
    kind: [value, not finite]
    reason: PyTorch sums the terms and the weights in their own 16-bit dtype.
  - case: ["aclnnLogSoftmax/*/float16/*x??????*/*", aclnnLogSumExp/*/float16/*]
    kind: not finite
    reason: PyTorch holds the sum of the exponentials in float16, so a long row gives an infinity.

  # Steps in 16 bits, which leave the range although the result does not.
  - case: aclnnMseLossBackward/*/float16*/*reduction=1,*
    kind: value
    reason: &mse PyTorch computes 2 / N * (self - target) * gradOutput in float16 at each step.
  - case: aclnnMseLossBackward/*/float16*
    kind: not finite
    reason: *mse
  - case: aclnn*Sub/range/float16/*,big-sums
    kind: not finite
    reason: On the last few elements PyTorch computes alpha * other in float16.
  - case: aclnnMseLoss/range/float16/*,few-big-squares
    kind: not finite
    reason: PyTorch keeps the squares in float16 before it takes their mean.
  - case: aclnnSmoothL1Loss/*/float16/*,scales
    kind: value
    reason: PyTorch squares a small difference in float16, where it is subnormal, before it divides by beta.
  - case: aclnnBinaryCrossEntropy/*/float16/*weighted,*
    kind: not finite
    reason: PyTorch keeps the weighted terms in float16.
  - case: aclnnBinaryCrossEntropyBackward/*
    when: dtype = float16
    kind: [value, not finite]
    reason: PyTorch takes each step in float16, where the least divisor of 1e-12 is 0.
  - case: aclnnNLLLoss2dBackward/data/float16/*-mean,*,wide
    kind: value
    reason: PyTorch divides gradOutput by totalWeight in float16, where the quotient underflows.
  - case:
      - aclnnSigmoidBackward/data/float16/*/wide
      - aclnnSigmoidBackward/patterns/float16/*
      - aclnnSigmoidBackward/large/float16/*
      - aclnnSigmoidBackward/tile/float16/*
      - aclnnSigmoidBackward/crossed/float16/*
    kind: [value, not finite]
    reason: PyTorch computes each step of this gradient in float16.
  - case:
      - aclnnLogSigmoidBackward/data/float16/*/wide
      - aclnnLogSigmoidBackward/data/float16/*/large
      - aclnnLogSigmoidBackward/patterns/float16/*
    kind: value
    reason: PyTorch keeps exp(-|x|) in a float16 buffer, where it is subnormal.
  - case: [aclnn*FloorDivide/*/*float16*, aclnn*DivMod/*/*float16*mode=2*]
    kind: value
    reason: PyTorch rounds x - fmod(x, y) to 16 bits before it divides, and so misses a large quotient by one.

  # Others.
  - case:
      - aclnnCast/*/float64/*to-*float16*
      - aclnnCast/*/complex128/4096/to-*float16,*
      - aclnnCast/*/*int32/4096/to-bfloat16,*
      - aclnnCast/*/*int64/4096/to-bfloat16,*
    kind: [value, not finite]
    reason: PyTorch converts through float32, and so rounds twice.
  - case: [aclnnLayerNorm/patterns/bfloat16/*, aclnnGroupNorm/patterns/bfloat16/*]
    reason: >-
      A row of one element has variance 0 and normalises to the bias. From 2^64 up PyTorch gives NaN, as if it
      squared the element in float32.
  - case:
      - aclnn*Remainder*/*special
      - aclnn*Remainder*/*wide
      - aclnn*Remainder*/*huge
      - aclnn*Remainder*/*extremes
      - aclnn*Remainder*/patterns/bfloat16/*
    kind: not finite
    reason: PyTorch gives NaN where the quotient would overflow.
  - case: aclnnGeluV2/data/*/approximate=0,special
    kind: not finite
    reason: In float32 and bfloat16, PyTorch's exact GELU of inf is NaN, where the formula gives inf * 1.
  - case: [aclnnSinh/*/*int*/wide, aclnnSinh/patterns/int16/*, aclnn*Sinh/patterns/bfloat16/*]
    kind: not finite
    reason: PyTorch's float32 sinh is infinite at 89, where exp(x) overflows, although the result fits up to 89.41.
  - case: ["aclnnHardtanhBackward/*,special", aclnnHardtanhBackward/patterns/*]
    reason: Where self is NaN, PyTorch's vector loop gives 0. The page and the vendor's kernel pass the gradient.
  - case: aclnn*Baddbmm/attribute/bfloat16/*/no-addend,alpha=0,*
    reason: With alpha and beta both 0, PyTorch's bfloat16 baddbmm can leave its output unwritten.
  - case: aclnnBincount/change/*,out=longer,*
    kind: shape
    reason: PyTorch chooses the length of the output itself. The vendor's code takes the caller's, and pads with zeros.
