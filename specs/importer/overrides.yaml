# Corrections to imported specs, applied by API name (without aclnn) on every import.
# `parameters` replaces facts. `unspecified` records a point that the page leaves open, with what the reference does:
# a call or an element that touches such a point is recorded, not judged.

- apis: [MseLossOut]
  reason: The error list wants a 0-d output and the table ranks 1 to 8; the formula reduces axis 0 only.
  parameters: {self: {ranks: 0-8}, target: {ranks: 0-8}, out: {ranks: 0-8, formats: [ND]}}
- apis: [MseLoss]
  reason: The table gives ranks 1 to 8, but a reduced output must be 0-d.
  parameters: {out: {ranks: 0-8}}
- apis: [VarMean, Var, VarCorrection]
  reason: The ranks stand in the usage column; for VarMean the rank column disagrees.
  parameters: {self: {ranks: 0-8}, out: {ranks: 0-8}}
- apis: [Cos, InplaceCos, Div, InplaceDiv, Amax, Amin]
  reason: The limit of 8 axes stands in the error list only.
  parameters: {self: &rank8 {ranks: 0-8}, selfRef: *rank8, input: *rank8, inputRef: *rank8, other: *rank8}
- apis: [Amin]
  reason: The table calls the output an input.
  parameters: {out: {role: output}}
- apis: [Relu]
  reason: The error list wants equal dtypes.
  parameters: {out: {same_as: self}}
- apis: [BatchNormStats, BatchNormElemt]
  reason: The usage column pairs each rank with a format.
  parameters:
    input: &by-rank {formats: [NC, NCL, NCHW, NCDHW, ND], format_by_rank: {2: NC, 3: NCL, 4: NCHW, 5: NCDHW}}
    output: *by-rank
- apis: [BatchNormGatherStatsWithCounts]
  reason: The formula updates the running statistics, which the table calls inputs.
  parameters: {runningMean: {role: inout}, runningVar: {role: inout}}
  unspecified:
    running-variance: The page does not say whether runningVar takes the biased variance. The reference takes the unbiased one, and the judge either.
    lone-running-statistic: With only one of runningMean and runningVar, the vendor's code updates nothing or reads a null pointer.
- apis: [BatchNormElemt, GroupNorm]
  reason: The page does not call the scale and shift optional, but the vendor's code takes null pointers.
  parameters: {weight: &optional {optional: true}, bias: *optional, gamma: *optional, beta: *optional}
  unspecified: {null-affine: A null scale is 1 and a null shift is 0.}

- apis: [MseLossOut, MseLoss, L1Loss, SmoothL1Loss, Mean, ReduceSum, LogSumExp, Norm, LinalgVectorNorm, VarMean, Var,
         VarCorrection, Std, StdMeanCorrection, BatchNormStats, BatchNormGatherStatsWithCounts, LayerNorm, GroupNorm]
  reason: No page gives the result of reducing nothing.
  unspecified: {empty-reduction: "Over no elements a sum or norm is 0, LogSumExp is -inf, a mean or variance NaN; the batch, layer and group norms give a mean of 0."}
- apis: [MseLossOut, Mean, ReduceSum, LogSumExp, Norm, LinalgVectorNorm, VarMean, Var, VarCorrection, Std,
         StdMeanCorrection, Amax, Amin, Softmax, LogSoftmax]
  reason: The documented range of axes is empty at rank 0.
  unspecified: {scalar-reduction: "A 0-d input counts as one element on axis 0, or -1."}
- apis: [Mean, ReduceSum, LogSumExp, Norm, LinalgVectorNorm, Amax, Amin]
  reason: The page is silent.
  unspecified: {empty-dim: An empty list of axes reduces all of them.}
- apis: [Std, StdMeanCorrection]
  reason: The page forbids equal numbers only.
  unspecified: {aliased-dim: "Two different numbers for one axis, such as 1 and -1 at rank 2, are refused."}
- apis: [Norm, LinalgVectorNorm]
  reason: The formula has no value at p = 0, and the vendor's code treats ±2^31 apart.
  unspecified:
    zero-order: p = 0 counts the non-zero elements.
    huge-order: p = ±2^31 stands for ±inf, except on ascend-950.
- apis: [LinalgVectorNorm]
  reason: The table takes None for dims, and the error list refuses a null pointer.
  unspecified: {null-dims: A null list of axes is refused.}
- apis: [ReduceSum]
  reason: The page sets no rule between self and dtype; the vendor's code casts first.
  unspecified: {narrowing-dtype: "self is cast to dtype first, which drops fractions and imaginary parts."}
- apis: [Mean, Div, InplaceDiv]
  reason: The page lists integer outputs and does not say how they round.
  unspecified: {integer-quotient: An integer output is the quotient cut towards zero.}
- apis: [Add, InplaceAdd, Sub, InplaceSub]
  reason: The page lists bool without saying how it subtracts, and the vendor's code takes an alpha that the page refuses.
  unspecified: {bool-arithmetic: "Two bools give true where the integer result is not 0, and take any integer alpha."}
- apis: [Exp, Neg, Add, InplaceAdd, Sub, InplaceSub, Mul, InplaceMul, Div, InplaceDiv, Maximum, Minimum, Mean, L1Loss]
  reason: The vendor's table of conversions allows float to integer and complex to float; its code does not.
  unspecified: {disputed-cast: "Float to integer, and complex to float, are refused."}
- apis: [Rsqrt, Reciprocal, Sin, Cos]
  reason: The page lists both dtypes and no rule between them.
  unspecified: {complex-to-real: Complex input into a real output keeps the real part.}
- apis: [Rsqrt, Sqrt, Log, Log2]
  reason: The result depends on whether the cast comes first.
  unspecified: {outside-domain: "A negative real into a complex output is NaN, or complex where a device casts first. Not judged."}
- apis: [Rsqrt, InplaceRsqrt, Sqrt, InplaceSqrt, Reciprocal, InplaceReciprocal, Log, InplaceLog, Log2, InplaceLog2, Abs, Div, InplaceDiv]
  reason: The vendor's complex kernels do not scale.
  unspecified: {complex-extremes: "Complex input that is zero, not finite, or whose squared modulus leaves the type's range. Not judged."}
- apis: [Expm1, InplaceExpm1, Mul, InplaceMul, Minimum, Std, StdMeanCorrection]
  reason: The page gives no ranks.
  unspecified: {unlisted-rank: More than 8 axes are refused.}
- apis: [SmoothL1Loss]
  reason: The page and the vendor's code differ.
  unspecified: {zero-beta: "beta = 0 gives the L1 loss, although the formula divides by it in the branch not taken."}
- apis: [RmsNorm]
  reason: The formula gives NaN for infinite input, the constraints inf.
  unspecified: {infinite-input: A row that holds an infinity is not judged.}
