# Corrections to imported specs, applied by API name (without aclnn) on every import.
# `parameters` replaces facts, and `insert_before` adds a parameter where a page lacks it.
# `combinations` replaces the table of the dtypes that go together.
# `unspecified` records a point that the page leaves open, with what the reference does:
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
- apis: [DivMods]
  reason: The row of out omits bfloat16, which the inputs and the notes on out have, and the vendor's checks accept.
  parameters:
    out:
      dtypes:
        atlas-training: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64
        atlas-a2, atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
- apis: [IndexCopy]
  reason: The page has one name for the input of both its APIs; this one writes outRef.
  parameters: {selfRef: {role: input}}
- apis: [ConfusionTranspose, FusedCrossEntropyLossWithMaxSum]
  reason: The table calls it an output, but the header has it const, and the formula only reads it.
  parameters: {x: {role: input}, vocabParallelLogitsOptional: {role: input}}
- apis: [BatchNorm, SyncBatchNormGatherStats]
  reason: The header has the running statistics writable, and the formula updates them.
  parameters: {runningMean: &updated {role: inout}, runningVar: *updated, mean: *updated, variance: *updated}
- apis: [GRUBackward]
  reason: The page's prototype differs from the header.
  parameters: {hx: {ctype: aclTensor*}}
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
- apis: [BatchNormElemt]
  reason: The page does not call the scale and shift optional, but the vendor's code takes null pointers.
  parameters: {weight: &optional {optional: true}, bias: *optional}
  unspecified: {null-affine: A null scale is 1 and a null shift is 0.}
- apis: [GroupNorm]
  reason: The page does not call the scale and shift optional, but the code takes null pointers, and ggml passes them.
  parameters: {gamma: *optional, beta: *optional}

- apis: [FusedInferAttentionScoreV4]
  reason: The page's prototype lacks an argument of the header.
  insert_before: {numHeads: {name: learnableSinkOptional, ctype: aclTensor*, role: input, optional: true, dtypes: unknown}}
- apis: [MoeDistributeBufferReset]
  reason: The page's prototype differs from the header.
  parameters: {epWorldSize: {ctype: int64_t}, needSync: {ctype: int64_t}}
- apis: [NsaSelectedAttentionGrad]
  reason: The table is that of the forward API, whose outputs this one reads.
  parameters: {attentionOut: &read {role: input}, softmaxMax: *read, softmaxSum: *read}
- apis: [ElasticReceivableTest]
  reason: The page describes dstRank as a list of cards to read, although the header has it writable.
  parameters: {dstRank: *read}
- apis: [InplaceMatmulAllReduceAddRmsNorm, InplaceQuantMatmulAllReduceAddRmsNorm, InplaceWeightQuantMatmulAllReduceAddRmsNorm]
  reason: The sum y is written to residual, which the table calls an input.
  parameters: {residual: *updated}
- apis: [NsaCompressWithCache]
  reason: The operator's definition has the cache among its inputs too, and only some of its rows are written.
  parameters: {outputCache: *updated}
- apis: [IncreFlashAttention, IncreFlashAttentionV2, IncreFlashAttentionV3, IncreFlashAttentionV4, PromptFlashAttention]
  reason: The table says "may be empty" or nothing; the operator's definition has these optional.
  parameters: {pseShift: *optional, attenMask: *optional, actualSeqLengths: *optional, dequantScale1: *optional,
               quantScale1: *optional, dequantScale2: *optional, quantScale2: *optional, quantOffset2: *optional,
               antiquantScale: *optional, antiquantOffset: *optional, blocktable: *optional, kvPaddingSize: *optional}
- apis: [IncreFlashAttentionV3, IncreFlashAttentionV4]
  reason: The note on atlas-a2 omits bfloat16, which the table and the constraints allow for bfloat16 input.
  parameters: {quantScale2: &with-bfloat16 {dtypes: [float32, bfloat16]}, quantOffset2: *with-bfloat16}
- apis: [MoeDistributeDispatch, MoeDistributeCombine]
  reason: Notes ask for a null pointer in some cases; the operator's definition has these optional.
  parameters: {scales: *optional, tpSendCounts: *optional}
- apis: [MlaPrologV3WeightNz]
  reason: The table calls it cacheIndexOptional, and the operator's definition has it optional.
  parameters: {cacheIndex: *optional}
- apis: [FusedInferAttentionScoreV2, FusedInferAttentionScoreV3]
  reason: The notes on atlas-a2 that name fewer dtypes are each about one scenario.
  parameters: {query: &attention {dtypes: [float16, bfloat16, int8]}, attentionOut: *attention}
- apis: [MatmulAllReduce, MatmulAllReduceAddRmsNorm, QuantMatmulAllReduce]
  reason: The error list refuses a null pointer only for the other tensors; the operator's definition has these optional.
  parameters: {bias: *optional, x3: *optional}
- apis: [MatmulAllReduceV2]
  reason: The same holds for its bias, but its constraints want x3.
  parameters: {bias: *optional}
- apis: [MatmulAllReduceAddRmsNorm, QuantMatmulAllReduceAddRmsNorm, WeightQuantMatmulAllReduceAddRmsNorm,
         InplaceMatmulAllReduceAddRmsNorm, InplaceQuantMatmulAllReduceAddRmsNorm, InplaceWeightQuantMatmulAllReduceAddRmsNorm]
  reason: The table gives the outputs rank 2, but the constraints give them the three axes of residual.
  parameters: {y: {ranks: [3]}, normOut: {ranks: [3]}}
- apis: [MatmulAllReduceV2, QuantMatmulAllReduce, QuantMatmulAllReduceV2]
  reason: The rank column has 2 for these, against the shapes in the usage column. x3 has the shape of the output.
  parameters:
    x3: {ranks: 2-3}
    x3Optional: {ranks: 2-3}
    dequantScale: {ranks: 1-2}
    pertokenScaleOptional: {ranks: [1]}
- apis: [FlashAttentionVarLenScore, FlashAttentionVarLenScoreV2, FlashAttentionVarLenScoreV3, FlashAttentionVarLenScoreV4,
         FlashAttentionUnpaddingScoreGrad, FlashAttentionUnpaddingScoreGradV2, FlashAttentionUnpaddingScoreGradV3,
         FlashAttentionUnpaddingScoreGradV4]
  reason: The rank column is that of the padded layouts. In TND, the only layout here, the statistics have three axes.
  parameters:
    softmaxMaxOut: &by-token {ranks: [0, 3]}
    softmaxSumOut: *by-token
    softmaxMaxOptional: *by-token
    softmaxSumOptional: *by-token
- apis: [FlashAttentionVarLenScore, FlashAttentionVarLenScoreV2, FlashAttentionVarLenScoreV3, FlashAttentionVarLenScoreV4]
  reason: The table stops at 6, but the constraints say how to use 7 and 8.
  parameters: {sparseMode: {values: [0, 1, 2, 3, 4, 5, 6, 7, 8]}}
- apis: [IncreFlashAttentionV3, IncreFlashAttentionV4, PromptFlashAttentionV2, PromptFlashAttentionV3]
  reason: The table gives rank 1, but the constraints recommend shapes of up to four axes for scales by channel.
  parameters: {quantScale2: {ranks: 1-4}, quantOffset2: {ranks: 1-4}}
- apis: [PromptFlashAttentionV2, PromptFlashAttentionV3]
  reason: The constraints give both these two dtypes on every product, against the table.
  parameters: {quantScale2: *with-bfloat16, quantOffset2: *with-bfloat16}
- apis: [FusedInferAttentionScoreV3]
  reason: On atlas-a2 the constraints also take a cache in fractals, which has five axes.
  parameters: {key: &in-fractals {ranks: {atlas-a2: 3-5, atlas-a3: 3-4}}, value: *in-fractals}
- apis: [FusedInferAttentionScoreV4]
  reason: The shape column shows one layout. A prefix has the rank of key, which is 3 in BSH.
  parameters: {keySharedPrefixOptional: {ranks: 3-4}, valueSharedPrefixOptional: {ranks: 3-4}}
- apis: [NsaCompressAttention, NsaSelectedAttention]
  reason: TND needs the lengths, and it is the only layout.
  parameters:
    actualSeqQLenOptional: &required {optional: false}
    actualSeqKvLenOptional: *required
    actualCmpSeqKvLenOptional: *required
    actualSelSeqKvLenOptional: *required
- apis: [GroupedMatmulFinalizeRouting, GroupedMatmulFinalizeRoutingV2, GroupedMatmulFinalizeRoutingV3]
  reason: The error list refuses a null scale or bias. The shape column also takes the weight packed in int32.
  parameters: {scaleOptional: *required, biasOptional: *required, w: &packed-weight {dtypes: [int4, int32]}, x2: *packed-weight}
  combinations: {}  # every other tensor has one dtype
- apis: [GroupedMatmulFinalizeRoutingWeightNzV2]
  reason: The shape column also takes the weight packed in int32.
  parameters: {x2: {dtypes: [int4, int8, int32]}}
- apis: [GroupedMatmulFinalizeRoutingV2, GroupedMatmulFinalizeRoutingV3, GroupedMatmulFinalizeRoutingWeightNzV2]
  reason: The table lists a dtype for these, but calls them unused, and every combination has them null.
  parameters: {antiquantScaleOptional: &only-null {dtypes: []}, antiquantOffsetOptional: *only-null}
- apis: [MlaProlog]
  reason: The parameter table also lists what full quantisation needs, which is not among the scenarios of this API.
  parameters:
    tokenX: &unquantised {dtypes: [bfloat16]}
    weightDq: *unquantised
    weightDkvKr: *unquantised
    queryOut: *unquantised
    dequantScaleXOptional: *only-null
    dequantScaleWDqOptional: *only-null
    dequantScaleWDkvKrOptional: *only-null
- apis: [MlaPrologV3WeightNz]
  reason: The parameter table calls these reserved, but the scenarios with full quantisation need them.
  parameters:
    dequantScaleXOptional: &full-scale {dtypes: [float32]}
    dequantScaleWDqOptional: *full-scale
    dequantScaleWDkvKrOptional: *full-scale
- apis: [MoeDistributeCombineV2]
  reason: The note that reserves it on atlas-a3 misspells its name.
  parameters: {expandScalesOptional: {dtypes: {atlas-a2: float32, atlas-a3: []}}}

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
- apis: [Matmul]
  reason: The table gives ranks 1 to 6, but the constraints say that two vectors give a scalar.
  parameters: {out: {ranks: 0-6}}
- apis: [IndexFillTensor, InplaceIndexFillTensor]
  reason: The prose asks only that the value can be converted to the input's dtype, and so does the vendor's code.
  parameters: {value: {same_as: null, dtypes: unknown}}
- apis: [Clamp, ClampTensor]
  reason: The summary and the error list allow one of the limits to be absent.
  parameters: {clipValueMin: {optional: true}, clipValueMax: {optional: true}}
- apis: [RemainderTensorTensor]
  reason: The page lists the dtypes that the inputs may promote to, and the in-place form takes those.
  parameters:
    self: &promoted
      dtypes:
        atlas-a2, atlas-a3, ascend-950: int32, int64, float16, float32, float64, bfloat16
        default: int32, int64, float16, float32, float64
    other: *promoted
- apis: [InplaceHardtanh]
  reason: The page gives no dtypes for this form; the vendor's code checks both forms with one list.
  parameters:
    selfRef:
      dtypes:
        atlas-a2, atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
        default: float16, float32, float64, int8, uint8, int16, int32, int64
- apis: [InplaceFillDiagonal]
  reason: The table's dtype for the value and its ranks contradict the prose and the error list, which the code follows.
  parameters: {selfRef: {ranks: 2-8}, fillValue: {dtypes: unknown}}
- apis: [Equal]
  reason: The output's dtype stands in its description only.
  parameters: {out: {dtypes: {default: bool}}}
- apis: [SWhere]
  reason: The same dtypes as on the page, with the one that programs pass first.
  parameters: {condition: {dtypes: {default: "bool, uint8"}}}
- apis: [BinaryCrossEntropy]
  reason: A reduced output has one element, and the code takes it 0-d too, as PyTorch passes it.
  parameters: {out: {ranks: 0-8}}
- apis: [NLLLossBackward, NLLLoss2dBackward]
  reason: The code and the error list ask only for one element, and PyTorch passes it 0-d.
  parameters: {totalWeight: {ranks: 0-1}}
- apis: [SmoothL1LossBackward]
  reason: The code has no lowest rank, and the gradient of a reduced loss is 0-d.
  parameters: {gradOut: {ranks: 0-8}, self: {ranks: 0-8}, target: {ranks: 0-8}, gradInput: {ranks: 0-8}}
- apis: [InplaceNeTensor]
  reason: The table's rows lack a cell, so the dtypes and ranks stand one column to the left.
  parameters:
    selfRef: &shifted
      ranks: 0-8
      formats: [ND]
      dtypes:
        default: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
    other: *shifted
- apis: [BatchNorm, BatchNormBackward]
  reason: The usage column pairs each rank with a format.
  parameters:
    input: &by-norm-rank {format_by_rank: {2: NC, 3: NCL, 4: NCHW, 5: NCDHW}}
    output: *by-norm-rank
    gradOut: *by-norm-rank
    gradInput: *by-norm-rank
- apis: [BatchNorm, BatchNormBackward, BatchNormReduceBackward]
  reason: The code and the error lists ask for these only where they are used, and PyTorch passes null pointers.
  parameters:
    {weight: *optional, runningMean: *optional, runningVar: *optional, saveMean: *optional, saveInvstd: *optional}
- apis: [GroupNormBackward]
  reason: The error list allows a null gamma, and a null pointer for an output that is masked out.
  parameters: {gamma: *optional, gradInput: *optional, gradGammaOut: *optional, gradBetaOut: *optional}
- apis: [ApplyTopKTopP]
  reason: The error list refuses only a call that has neither.
  parameters: {p: *optional, k: *optional}
- apis: [RmsNormGrad]
  reason: The tiling also takes an rstd that keeps the normalised axes, as aclnnRmsNorm gives it.
  parameters: {rstd: {ranks: 1-8}}
- apis: [RotaryPositionEmbedding]
  reason: The constraints give the tables four axes.
  parameters: {cos: {ranks: [4]}, sin: {ranks: [4]}}
- apis: [MoeGatingTopK]
  reason: The tiling takes only matrices, and a bias of the dtype of x.
  parameters:
    x: &matrix {ranks: [2]}
    biasOptional: {ranks: [1], same_as: x}
    yOut: *matrix
    expertIdxOut: *matrix
    outOut: *matrix

- apis: [AvgPool2d, AvgPool2dBackward, AdaptiveAvgPool2d]
  reason: The code pairs each rank with a format.
  parameters:
    self: &image {formats: [NCL, NCHW], format_by_rank: {3: NCL, 4: NCHW}}
    out: *image
    gradOutput: *image
    gradInput: *image
- apis: [AvgPool2d]
  reason: The error list wants equal dtypes.
  parameters: {out: {same_as: self}}
- apis: [AvgPool2dBackward]
  reason: The error list wants equal dtypes.
  parameters: {gradInput: {same_as: self}}
  unspecified:
    null-stride: The error list does not name a null stride. The vendor's code takes it on some paths and crashes on others.
- apis: [MaxPool2dWithIndicesBackward]
  reason: The table's ranks hold for every product.
  parameters: {gradOutput: &planes {ranks: 3-4}, self: *planes, indices: *planes, gradInput: *planes}
- apis: [Im2col]
  reason: The ranks are given in words.
  parameters: {out: {ranks: 2-3}}
- apis: [Im2colBackward]
  reason: The ranks are given in words.
  parameters: {out: {ranks: 3-4}}
- apis: [Convolution]
  reason: The dtypes stand in a table of constraints, and the code pairs each rank with a format.
  parameters:
    input: &convolved
      ranks: 3-5
      formats: [NCL, NCHW, NCDHW]
      format_by_rank: {3: NCL, 4: NCHW, 5: NCDHW}
      dtypes:
        default: float32, float16, bfloat16
        atlas-inference: float32, float16
        ascend-950: float32, float16, bfloat16, hifloat8, float8_e4m3fn
    weight: *convolved
    output: *convolved
    bias: {ranks: 1-5, dtypes: {default: "float32, float16, bfloat16", atlas-inference: "float32, float16"}}
    outputPadding: {optional: true}
- apis: [ConvolutionBackward]
  reason: The code pairs each rank with a format. A gradient that outputMask leaves out may be null, as may biasSizes.
  parameters:
    gradOutput: &by-dimensions {ranks: 3-5, formats: [NCL, NCHW, NCDHW], format_by_rank: {3: NCL, 4: NCHW, 5: NCDHW}}
    input: *by-dimensions
    weight: *by-dimensions
    gradInput: &masked {<<: *by-dimensions, optional: true}
    gradWeight: *masked
    gradBias: {ranks: 1-1, optional: true}
    biasSizes: {optional: true}
- apis: [UpsampleLinear1dBackward]
  reason: The note for the A2 and A3 rules out bfloat16 only where the length changes, so the table's dtypes hold.
  parameters:
    gradOut: &resized
      dtypes:
        atlas-training: float32, float16
        default: float32, float16, bfloat16
    out: *resized
- apis: [UpsampleBilinear2dBackward]
  reason: The note for the 950 says which of the table's dtypes go together, and rules none out.
  parameters:
    out:
      dtypes:
        ascend-950: float32, float16, bfloat16
        default: float32, float16
- apis: [FusedInferAttentionScoreV2]
  reason: The constraints give the dtypes on atlas-a2. Without softmaxLseFlag, softmaxLse may be any tensor.
  parameters:
    key: &attention-cache
      dtypes:
        atlas-a2: float16, bfloat16, int8, int4, int32
        atlas-a3: float16, bfloat16, int8, int4, int32, hifloat8, float8_e5m2, float8_e4m3fn, float4_e1m2, float4_e2m1fn
    value: *attention-cache
    pseShiftOptional: {dtypes: [float16, bfloat16]}
    blockTableOptional: {dtypes: [int32]}
    softmaxLse: {dtypes: [float32], ranks: 0-4}
- apis: [PromptFlashAttentionV3]
  reason: The note on atlas-a2 that names fewer dtypes is about the layout TND.
  parameters: {query: {dtypes: [float16, bfloat16, int8]}}
- apis: [FlashAttentionScore]
  reason: The table omits softmaxOutOut, which is never written; the operator's definition gives it the dtypes of query.
  parameters: {softmaxOutOut: {dtypes: [float16, bfloat16, float32]}}

- apis: [AscendQuant, AscendQuantV3]
  reason: The note that only float32 goes in fractals does not narrow the dtypes of other tensors.
  parameters:
    x: &quantised
      dtypes: {atlas-inference: "float32, float16", default: "float32, float16, bfloat16"}
    scale: *quantised
    offset: *quantised
- apis: [AscendQuant]
  reason: The note that only int32 goes in fractals does not narrow the dtypes of other outputs.
  parameters: {y: {dtypes: {atlas-inference: int8, default: "int8, int32, int4"}}}
- apis: [Quantize]
  reason: The notes on the products narrow the table's dtypes for atlas-inference alone.
  parameters:
    x: &to-quantise
      dtypes: {atlas-inference: float16, default: "float32, float16, bfloat16"}
    scales: *to-quantise
- apis: [DequantSwigluQuant]
  reason: The shapes in the prose have ranks that the table lacks.
  parameters:
    x: {ranks: 2-8}
    weightScaleOptional: &by-group {ranks: 1-2}
    activationScaleOptional: {ranks: 1-8}
    biasOptional: *by-group
    quantScaleOptional: *by-group
    groupIndexOptional: {ranks: [1]}
- apis: [WeightQuantBatchMatmulV2, WeightQuantBatchMatmulV3]
  reason: The dtypes of each product stand in its constraints, and transposed views are allowed.
  parameters:
    x:
      dtypes: {atlas-inference: float16, default: "float16, bfloat16"}
      noncontiguous: true
    weight: {formats: "ND, FRACTAL_NZ", noncontiguous: true}
    antiquantScale:
      dtypes:
        atlas-inference: float16
        atlas-a2, atlas-a3: float16, bfloat16, uint64, int64
        ascend-950: float16, bfloat16, float8_e8m0fnu
      noncontiguous: true
    antiquantOffsetOptional: {noncontiguous: true}
    biasOptional:
      dtypes:
        atlas-inference: float16
        atlas-a2, atlas-a3: float32, float16
        ascend-950: float32, float16, bfloat16
    y:
      dtypes:
        atlas-inference: float16
        atlas-a2, atlas-a3: float16, bfloat16, int8
        ascend-950: float16, bfloat16
  combinations: {}
- apis: [WeightQuantBatchMatmulNz]
  reason: >-
    The weight's rank is that of its storage, and the code takes the name that torch_npu gives to fractals of words.
    The reserved inputs take nothing, and the other formats are in the table.
  parameters:
    x: &plain-format {formats: ND}
    weight: {ranks: [2], formats: "FRACTAL_NZ, FRACTAL_NZ_C0_2", dtypes: "int8, int4, int32, float4_e2m1fn, float32"}
    antiquantScale: *plain-format
    antiquantOffsetOptional: *plain-format
    quantScaleOptional: &reserved {optional: true, dtypes: []}
    quantOffsetOptional: *reserved
    biasOptional: {formats: ND, dtypes: "float32, float16, bfloat16"}
    y: *plain-format
  combinations: {}
- apis: [QuantMatmulV4]
  reason: The table's ranks and formats hold on every product, and its usage column allows transposed views.
  parameters:
    x1: &left-matrices {ranks: 2-6, formats: ND, noncontiguous: true}
    x2: {ranks: 2-6, formats: "ND, FRACTAL_NZ", noncontiguous: true}
    scale: &vector {ranks: [1], formats: ND}
    offset: *vector
    pertokenScaleOptional: {ranks: [1], formats: ND, dtypes: float32}
    bias: {ranks: [1, 3], formats: ND}
    out: {ranks: 2-6, formats: ND}
  combinations:
    atlas-inference:
      - &v4-half {x1: int8, x2: int8, scale: &packed [uint64, int64], bias: int32, out: [float16, int8]}
      - {x1: int8, x2: int8, scale: float32, bias: int32, out: float16}
    atlas-a2, atlas-a3:
      - *v4-half
      - &v4-sums {x1: int8, x2: int8, scale: &floats [float32, bfloat16], bias: int32, out: int32}
      - &v4-bfloat16 {x1: int8, x2: int8, scale: *floats, bias: &bfloat16-bias [int32, bfloat16, float32], out: bfloat16}
      - &v4-rows {x1: int8, x2: int8, scale: float32, bias: &half-bias [int32, float16, float32], out: float16}
      - {x1: &nibbles [int4, int32], x2: *nibbles, scale: *packed, bias: int32, out: float16}
      - {x1: *nibbles, x2: *nibbles, scale: *floats, bias: *bfloat16-bias, out: bfloat16}
      - {x1: *nibbles, x2: *nibbles, scale: float32, bias: *half-bias, out: float16}
    ascend-950:
      - {x1: int8, x2: int8, scale: *packed, bias: int32, out: [float16, bfloat16, int8]}
      - *v4-sums
      - *v4-bfloat16
      - *v4-rows
      - {x1: int4, x2: int4, scale: *packed, bias: int32, out: float16}
      - {x1: int4, x2: int4, scale: *floats, bias: *bfloat16-bias, out: bfloat16}
      - {x1: int4, x2: int4, scale: float32, bias: *half-bias, out: float16}
- apis: [QuantMatmulV5]
  reason: Each mode of quantisation has a table of its own, and these are all of them together.
  parameters:
    x1:
      <<: *left-matrices
      dtypes: &v5-operands
        atlas-inference: int8
        atlas-a2, atlas-a3: int8, int4, int32
        ascend-950: int8, int4, float8_e4m3fn, float8_e5m2, hifloat8, float4_e2m1fn
    x2: {ranks: 2-6, formats: {ascend-950: ND, default: "ND, FRACTAL_NZ"}, dtypes: *v5-operands}
    x1Scale: &scales {ranks: 1-7, formats: ND}
    x2Scale:
      <<: *scales
      dtypes:
        atlas-inference: float32
        atlas-a2, atlas-a3: uint64, int64, float32, bfloat16
        ascend-950: uint64, int64, float32, bfloat16, float8_e8m0fnu, float16
    x1Offset: *reserved
    x2Offset: {ranks: 1-2, formats: ND, dtypes: {atlas-inference: [], default: "float32, float16"}}
    bias: {ranks: 1-3, formats: ND, dtypes: {atlas-inference: int32, default: "int32, float32, bfloat16, float16"}}
    out:
      ranks: 2-6
      dtypes:
        atlas-inference: float16
        atlas-a2, atlas-a3: float16, int8, bfloat16, int32
        ascend-950: float16, int8, bfloat16, int32, float32
  combinations:
    atlas-inference:
      - &int8-rows-alone {x1: int8, x2: int8, x2Scale: float32, bias: int32, out: float16}
    atlas-a2, atlas-a3:
      - &int8-packed {x1: int8, x2: int8, x2Scale: *packed, bias: int32, out: [float16, int8]}
      - &int8-sums {x1: int8, x2: int8, x2Scale: *floats, bias: int32, out: int32}
      - &int8-bfloat16 {x1: int8, x2: int8, x2Scale: *floats, bias: *bfloat16-bias, out: bfloat16}
      - &int8-rows {x1: int8, x2: int8, x2Scale: float32, bias: *half-bias, out: float16}
      - {x1: *nibbles, x2: *nibbles, x2Scale: *packed, bias: int32, out: float16}
      - {x1: *nibbles, x2: *nibbles, x2Scale: *floats, bias: *bfloat16-bias, out: bfloat16}
      - {x1: *nibbles, x2: *nibbles, x2Scale: float32, bias: *half-bias, out: float16}
      - &int8-by-int4 {x1: int8, x2: int32, x2Scale: *packed, bias: int32, out: &halves [float16, bfloat16]}
    ascend-950:
      - &int8-packed-950 {x1: int8, x2: int8, x2Scale: *packed, bias: int32, out: [float16, bfloat16, int8]}
      - *int8-sums
      - *int8-bfloat16
      - *int8-rows
      - {x1: int4, x2: int4, x2Scale: *packed, bias: int32, out: float16}
      - {x1: int4, x2: int4, x2Scale: *floats, bias: *bfloat16-bias, out: bfloat16}
      - {x1: int4, x2: int4, x2Scale: float32, bias: *half-bias, out: float16}
      - x1: &float8 [float8_e4m3fn, float8_e5m2]
        x2: *float8
        x2Scale: &float8-scales [uint64, int64, float32, float8_e8m0fnu]
        bias: float32
        out: &any-float [float16, bfloat16, float32]
      - &hifloat8 {x1: hifloat8, x2: hifloat8, x2Scale: [uint64, int64, float32], bias: float32, out: *any-float}
      - &float4 {x1: float4_e2m1fn, x2: float4_e2m1fn, x2Scale: float8_e8m0fnu, bias: float32, out: *any-float}
      - {x1: float8_e4m3fn, x2: float4_e2m1fn, x2Scale: [float8_e8m0fnu, bfloat16, float16], bias: *halves, out: *halves}
- apis: [QuantMatmulWeightNz]
  reason: >-
    The rank of x2 is that of its storage, x1Offset is reserved, and blocks have two axes. Each mode of quantisation
    has a table of its own, and these are all of them together.
  parameters:
    x1:
      noncontiguous: true
      dtypes:
        atlas-inference: int8
        atlas-a2, atlas-a3: int8, int4
        ascend-950: int8, hifloat8, float8_e4m3fn, float4_e2m1fn
    x2: {ranks: 2-6, formats: FRACTAL_NZ, noncontiguous: true}
    x1Scale: {ranks: 1-7, dtypes: {ascend-950: "float32, float8_e8m0fnu", default: float32}}
    x2Scale:
      ranks: 1-7
      dtypes:
        atlas-inference: uint64, int64, float32
        atlas-a2, atlas-a3: uint64, int64, float32, bfloat16
        ascend-950: uint64, int64, float32, bfloat16, float8_e8m0fnu, float16
    x1Offset: *reserved
  combinations:
    atlas-inference: [*int8-packed, *int8-rows-alone]
    atlas-a2, atlas-a3:
      - *int8-packed
      - *int8-sums
      - *int8-bfloat16
      - *int8-rows
      - {x1: int4, x2: int4, x2Scale: [uint64, float32], bias: int32, out: float16}
      - {x1: int4, x2: int4, x2Scale: *floats, bias: bfloat16, out: bfloat16}
      - *int8-by-int4
    ascend-950:
      - *int8-packed-950
      - *int8-sums
      - *int8-bfloat16
      - *int8-rows
      - {x1: float8_e4m3fn, x2: float8_e4m3fn, x2Scale: *float8-scales, bias: float32, out: *any-float}
      - *hifloat8
      - *float4
      - x1: float8_e4m3fn
        x2: [float4_e2m1fn, float32]
        x2Scale: [float8_e8m0fnu, bfloat16, float16]
        bias: *halves
        out: *halves
- apis: [Baddbmm, InplaceBaddbmm]
  reason: A note on atlas-a2 about one scenario hides the table's dtypes and formats, and the in-place form's scalars.
  parameters:
    self: &multiplied
      formats: [ND]
      dtypes:
        default: float16, float32
        atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
    selfRef: *multiplied
    batch1: *multiplied
    batch2: *multiplied
    out: *multiplied
    beta: &product-factor {dtypes: [float32, float16, float64, int32, int64, int16, int8, uint8, bool]}
    alpha: *product-factor
- apis: [TriangularSolve]
  reason: The error list refuses a null mOut, but the vendor's code takes one.
  unspecified: {null-mOut: The vendor's code solves the system and copies nothing.}
- apis: [Unique2]
  reason: The note for the 950 says when its fast kernel runs, and rules no dtype or rank out.
  parameters:
    self:
      dtypes: [bool, float32, float16, float64, uint8, int8, uint16, int16, int32, uint32, uint64, int64, bfloat16]
      ranks: 1-8
- apis: [Mm, Matmul]
  reason: The code takes a weight from aclnnTransMatmulWeight, and ggml passes one by default.
  parameters:
    mat2:
      formats:
        default: ND
        atlas-inference, atlas-a2, atlas-a3: ND, FRACTAL_NZ
- apis: [SwiGlu]
  reason: The operator's definition copies a view first, and ggml passes one.
  parameters: {x: &copied-first {noncontiguous: true}}
- apis: [FusedInferAttentionScoreV2]
  reason: The operator's definition copies a view first. ggml repeats its mask for each head with a stride of 0.
  parameters: {pseShiftOptional: *copied-first}
- apis: [WeightQuantBatchMatmulV2]
  reason: The code copies the result into a view, and ggml passes one for a weight of more than 65535 columns.
  parameters: {y: {noncontiguous: true}}
- apis: [ApplyAdamWV2]
  reason: The page wants one dtype, but the operator's definition has kernels for float32 weights and a 16-bit gradient.
  parameters: {mRef: &own-dtype {same_as: null}, vRef: *own-dtype, maxGradNormOptionalRef: *own-dtype, grad: *own-dtype}
