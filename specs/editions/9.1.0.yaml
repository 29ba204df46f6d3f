aclnnAdaptiveMaxPool2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnAddRmsNormDynamicMxQuant:
  statuses: [161001, 561002]
aclnnAddRmsNormDynamicQuantV2:
  statuses: [161001, 161002]
  limits: [x2, gamma, smoothScale1Optional, smoothScale2Optional, betaOptional, y1Out, y2Out, xOut, scale1Out, scale2Out, constraints]
  parameters:
    y1Out:
      dtypes:
        atlas-a2, atlas-a3: int4, int8
        ascend-950: int8, hifloat8, float8_e5m2, float8_e4m3fn
    y2Out:
      dtypes:
        atlas-a2, atlas-a3: int4, int8
        ascend-950: int8, hifloat8, float8_e5m2, float8_e4m3fn
  combinations: null
aclnnAddRmsNormQuantV2:
  support:
    atlas-training, atlas-200i-500-a2, ascend-950: no
    atlas-inference, atlas-a2, atlas-a3: yes
  limits: [x2, gamma, scales1, scales2Optional, zeroPoints1Optional, zeroPoints2Optional, betaOptional, axis, y1Out, y2Out, xOut, rmsNormOut, constraints]
  parameters:
    x1:
      dtypes:
        atlas-inference: float16
        atlas-a2, atlas-a3: float16, bfloat16
    x2:
      dtypes:
        atlas-inference: float16
        atlas-a2, atlas-a3: float16, bfloat16
    gamma:
      dtypes:
        atlas-inference: float16
        atlas-a2, atlas-a3: float16, bfloat16
    scales1:
      dtypes:
        atlas-inference: float32
        atlas-a2, atlas-a3: float32, bfloat16
    scales2Optional:
      same_as: null
      dtypes:
        atlas-inference: float32
        atlas-a2, atlas-a3: float32, bfloat16
    zeroPoints1Optional:
      dtypes:
        atlas-inference: int32
        atlas-a2, atlas-a3: int32, bfloat16
    zeroPoints2Optional:
      dtypes:
        atlas-inference: int32
        atlas-a2, atlas-a3: int32, bfloat16
    betaOptional:
      dtypes:
        atlas-inference: float16
        atlas-a2, atlas-a3: float16, bfloat16
      ranks: null
      formats: null
      noncontiguous: null
    y1Out:
      dtypes: int8
    y2Out:
      same_as: null
      dtypes: int8
      optional: yes
    xOut:
      dtypes:
        atlas-inference: float16
        atlas-a2, atlas-a3: float16, bfloat16
      optional: yes
    rmsNormOut:
      dtypes:
        atlas-inference: float16
        atlas-a2, atlas-a3: float16, bfloat16
  combinations:
    atlas-inference:
    - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, betaOptional: float16, y1Out: int8, y2Out: int8, xOut: float16, rmsNormOut: float16}
    atlas-a2, atlas-a3:
    - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, betaOptional: float16, y1Out: int8, y2Out: int8, xOut: float16, rmsNormOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: bfloat16, scales2Optional: bfloat16, zeroPoints1Optional: bfloat16, zeroPoints2Optional: bfloat16, betaOptional: bfloat16, y1Out: int8, y2Out: int8, xOut: bfloat16, rmsNormOut: bfloat16}
aclnnAddmm:
  parameters:
    self:
      ranks: 1-2
aclnnAddmmWeightNz:
  parameters:
    self:
      ranks: 1-2
aclnnAdvanceStep:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnAdvanceStepV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnAffineGrid:
  parameters:
    theta:
      dtypes: unknown
    out:
      dtypes: unknown
aclnnAngleV2:
  parameters:
    x:
      dtypes: bool, uint8, int8, int16, int32, int64, float16, float32, complex64
    out:
      dtypes: float16, float32
aclnnApplyAdamWQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnAtan:
  parameters:
    input:
      dtypes:
        atlas-training, atlas-inference: int8, int16, int32, int64, uint8, bool, float32, float16, float64
        atlas-a2, atlas-a3, ascend-950: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
    out:
      dtypes:
        atlas-training, atlas-inference: float32, float16, float64
        atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
aclnnAtan2:
  parameters:
    self:
      dtypes:
        atlas-training, atlas-inference, atlas-a2, atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
        ascend-950: bfloat16, float16, float32
    other:
      dtypes:
        atlas-training, atlas-inference, atlas-a2, atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
        ascend-950: bfloat16, float16, float32
    out:
      dtypes:
        atlas-training, atlas-inference, atlas-a2, atlas-a3: float32, float16, float64, bfloat16
        ascend-950: bfloat16, float16, float32
aclnnBatchMatMulWeightNz:
  parameters:
    out:
      dtypes: unknown
aclnnBatchNorm:
  deterministic: no
aclnnBatchNormBackward:
  deterministic: no
aclnnBatchNormElemt:
  deterministic: no
aclnnBatchNormReduce:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnBernoulliTensor:
  limits: [self, prob, offset, out]
aclnnChamferDistanceBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnClippedSwigluGrad: null
aclnnClippedSwigluV2: null
aclnnConvTbcBackward:
  deterministic: no
  parameters:
    bias:
      formats: ND, NCL
    gradBias:
      formats: ND, NCL
aclnnConvolutionBackward:
  deterministic: no
aclnnCrossEntropySumExpAndIndexLogit: null
aclnnCtcLoss:
  deterministic: no
aclnnDeepNorm:
  support:
    atlas-training, atlas-200i-500-a2, ascend-950: no
    atlas-inference, atlas-a2, atlas-a3: yes
  parameters:
    x:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    gx:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    beta:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    gamma:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    meanOut:
      noncontiguous: yes
    rstdOut:
      noncontiguous: yes
    yOut:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
      noncontiguous: yes
aclnnDeepNormGrad:
  support:
    atlas-training, atlas-200i-500-a2, ascend-950: no
    atlas-inference, atlas-a2, atlas-a3: yes
  parameters:
    dy:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    x:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    gx:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    gamma:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    dxOut:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
      noncontiguous: yes
    dgxOut:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
      noncontiguous: yes
    dbetaOut:
      noncontiguous: yes
    dgammaOut:
      noncontiguous: yes
aclnnDequantSituQuant: null
aclnnDequantSwigluQuant:
  parameters:
    quantScaleOptional:
      dtypes:
        atlas-a2: float32, float16
        ascend-950: float32
aclnnDequantSwigluQuantV2:
  limits: [x, weightScaleOptional, activationScaleOptional, biasOptional, quantScaleOptional, quantOffsetOptional, groupIndexOptional, activateLeft, dstType, roundModeOptional, activateDim, swigluMode, clampLimit, yOut, scaleOut, constraints]
  parameters:
    quantScaleOptional:
      dtypes: float32, float16
    swigluMode:
      values: [0, 1]
aclnnDigamma:
  limits: [constraints]
aclnnDropoutV3Grad: null
aclnnDynamicBlockMxQuant:
  parameters:
    yOut:
      noncontiguous: yes
    scale1Out:
      noncontiguous: yes
    scale2Out:
      noncontiguous: yes
aclnnDynamicBlockQuant:
  parameters:
    x:
      dtypes: float16, bfloat16
    rowBlockSize:
      values: [1, 128, 256, 512]
    yOut:
      dtypes:
        atlas-a2, atlas-a3: int8
        ascend-950: float8_e4m3fn, float8_e5m2, hifloat8
      noncontiguous: yes
    scaleOut:
      noncontiguous: yes
aclnnDynamicBlockQuantV2:
  parameters:
    x:
      dtypes: float16, bfloat16
    yOut:
      dtypes:
        atlas-a2, atlas-a3: int8
        ascend-950: float8_e4m3fn, float8_e5m2, hifloat8
      noncontiguous: yes
    scaleOut:
      noncontiguous: yes
aclnnDynamicMxQuant:
  parameters:
    yOut:
      noncontiguous: yes
    mxscaleOut:
      noncontiguous: yes
aclnnDynamicMxQuantV2:
  parameters:
    yOut:
      noncontiguous: yes
    mxscaleOut:
      noncontiguous: yes
aclnnDynamicMxQuantV3: null
aclnnDynamicMxQuantWithDualAxis:
  parameters:
    y1Out:
      noncontiguous: yes
    mxscale1Out:
      noncontiguous: yes
    y2Out:
      noncontiguous: yes
    mxscale2Out:
      noncontiguous: yes
aclnnDynamicMxQuantWithDualAxisV2:
  parameters:
    y1Out:
      noncontiguous: yes
    mxscale1Out:
      noncontiguous: yes
    y2Out:
      noncontiguous: yes
    mxscale2Out:
      noncontiguous: yes
aclnnDynamicQuant:
  deterministic: yes
aclnnDynamicQuantV3:
  limits: [x, smoothScalesOptional, groupIndexOptional, dstType, quantMode, yOut, offsetOut]
aclnnDynamicQuantV4:
  limits: [x, smoothScalesOptional, groupIndexOptional, dstType, quantMode, dstTypeMax, yOut, offsetOut]
aclnnErfc:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training, atlas-inference, atlas-a2: float64, float32, float16, bool, int64
        atlas-a3: float64, float32, float16, bool, int64, bfloat16
    out:
      dtypes:
        atlas-training, atlas-inference, atlas-a2: float64, float32, float16
        atlas-a3: float64, float32, float16, bfloat16
aclnnExpSegsum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnFlatQuantV3: null
aclnnFloorDivide:
  limits: [self, other, out]
aclnnFloorDivides:
  limits: [self, other, out]
aclnnForeachACosInplace: null
aclnnForeachAddList:
  parameters:
    x1:
      dtypes: float32, float16, bfloat16, int32
    x2:
      dtypes: float32, float16, bfloat16, int32
    out:
      dtypes: float32, float16, bfloat16, int32
      noncontiguous: no
aclnnForeachAddListInplace: null
aclnnForeachAddListV2:
  parameters:
    x1:
      noncontiguous: no
    x2:
      noncontiguous: no
    out:
      noncontiguous: no
aclnnForeachAddcdivList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachAddcdivScalar:
  parameters:
    out:
      noncontiguous: no
aclnnForeachAddcdivScalarList:
  parameters:
    out:
      noncontiguous: no
aclnnForeachAddcmulList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachCopy:
  parameters:
    out:
      noncontiguous: no
aclnnForeachDivList:
  parameters:
    out:
      noncontiguous: no
aclnnForeachDivListInplace: null
aclnnForeachDivScalar:
  parameters:
    out:
      noncontiguous: no
aclnnForeachDivScalarV2:
  parameters:
    x:
      noncontiguous: no
    out:
      noncontiguous: no
aclnnForeachExp:
  parameters:
    x:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
      noncontiguous: no
aclnnForeachExpm1:
  parameters:
    x:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
      noncontiguous: no
aclnnForeachLerpList:
  parameters:
    out:
      noncontiguous: no
aclnnForeachLerpScalar:
  parameters:
    out:
      noncontiguous: no
aclnnForeachLogInplace: null
aclnnForeachMulList:
  parameters:
    x1:
      dtypes: float32, float16, int32, bfloat16
    x2:
      dtypes: float32, float16, int32, bfloat16
    out:
      dtypes: float32, float16, int32, bfloat16
      noncontiguous: no
aclnnForeachMulListInplace: null
aclnnForeachMulScalarInplace: null
aclnnForeachNeg:
  parameters:
    x:
      dtypes: float32, float16, int32, bfloat16
    out:
      dtypes: float32, float16, int32, bfloat16
aclnnForeachPowList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachPowScalarAndTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachPowScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachRoundOffNumber:
  parameters:
    x:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnForeachRoundOffNumberV2:
  parameters:
    x:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnForeachSqrt:
  parameters:
    out:
      noncontiguous: no
aclnnForeachSubList:
  parameters:
    x1:
      dtypes: float32, float16, bfloat16, int32
    x2:
      dtypes: float32, float16, bfloat16, int32
    out:
      dtypes: float32, float16, bfloat16, int32
aclnnForeachSubListInplace: null
aclnnForeachSubListV2:
  parameters:
    x1:
      dtypes: float32, float16, bfloat16, int32
    x2:
      dtypes: float32, float16, bfloat16, int32
    out:
      dtypes: float32, float16, bfloat16, int32
aclnnForeachSubScalarInplace: null
aclnnForeachZeroInplace:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnFusedAdamw: null
aclnnFusedCrossEntropyLossWithMaxSum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    inputOptional:
      noncontiguous: yes
    weightOptional:
      noncontiguous: yes
aclnnFusedLinearOnlineMaxSum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: no
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: yes
    ascend-950: unknown
aclnnFusedMatmul:
  limits: [x1, x2, bias, fusedOpType, cubeMathType, y, constraints]
  parameters:
    x1:
      dtypes: float16, bfloat16, float32
    x2:
      dtypes: float16, bfloat16, float32
    bias:
      dtypes: float16, bfloat16, float32
      ranks: 1-2
    x3:
      optional: null
      dtypes: float16, bfloat16, float32
      ranks: [2]
    y:
      dtypes: float16, bfloat16, float32
aclnnFusedSgd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnGRU: null
aclnnGRUBackward: null
aclnnGemm:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2: no
    ascend-950: unknown
  deterministic:
    atlas-training, atlas-inference: yes
    atlas-a2, atlas-a3: unknown
  parameters:
    A:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    B:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    C:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    out:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    cubeMathType:
      values: [0, 1, 2, 3]
aclnnGemmaRmsNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  combinations:
    atlas-a2, atlas-a3:
    - {x: float16, gamma: float16, yOut: float16, rstdOut: float32}
    - {x: bfloat16, gamma: bfloat16, yOut: bfloat16, rstdOut: float32}
    - {x: float32, gamma: float32, yOut: float32, rstdOut: float32}
aclnnGluBackward:
  source: ops-nn/activation/sigmoid/docs/aclnnGluBackward.md
aclnnGroupNormBackward:
  deterministic: no
aclnnGroupNormSiluQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnGroupNormSwishGrad:
  deterministic: yes
aclnnGroupedDynamicBlockQuant:
  limits: [x, groupList, minScale, roundModeOptional, dstType, yOut]
  parameters:
    yOut:
      noncontiguous: yes
    scaleOut:
      noncontiguous: yes
aclnnGroupedDynamicBlockQuantV2: null
aclnnGroupedDynamicMxQuant:
  parameters:
    mxscale:
      noncontiguous: yes
aclnnGroupedDynamicMxQuantV2:
  limits: [groupIndex, roundMode, dstType, blocksize, scaleAlg, dstTypeMax, y]
  parameters:
    dstType:
      values: [35, 36]
    scaleAlg:
      values: [0, 1]
    y:
      dtypes: float8_e4m3fn, float8_e5m2
      noncontiguous: yes
    mxscale:
      noncontiguous: yes
aclnnGroupedDynamicMxQuantWithDualAxis: null
aclnnGroupedQuantMax: null
aclnnHardsigmoid:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training: float32, float16, int32
        atlas-a2, atlas-a3: float32, float16, int32, bfloat16
    out:
      dtypes:
        atlas-training: float32, float16, int32
        atlas-a2, atlas-a3: float32, float16, int32, bfloat16
aclnnIndexAddV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnIndexFill:
  parameters:
    self:
      dtypes: float16, float32, int32, int64, bool, bfloat16
    value:
      dtypes: float16, float32, int32, int64, bool, bfloat16
    out:
      dtypes: float16, float32, int32, int64, bool, bfloat16
aclnnInplaceAddmm:
  limits: [selfRef, mat1, mat2, cubeMathType, constraints]
aclnnInplaceAtan2:
  parameters:
    selfRef:
      dtypes:
        atlas-training, atlas-inference, atlas-a2, atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
        ascend-950: bfloat16, float16, float32
    other:
      dtypes:
        atlas-training, atlas-inference, atlas-a2, atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
        ascend-950: bfloat16, float16, float32
aclnnInplaceBernoulliTensor:
  limits: [prob, offset]
aclnnInplaceCopy:
  limits: [selfRef, src]
aclnnInplaceErfc:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    selfRef:
      dtypes:
        atlas-training, atlas-inference, atlas-a2: float64, float32, float16
        atlas-a3: float64, float32, float16, bfloat16
aclnnInplaceFillDiagonal:
  support:
    atlas-training, atlas-200i-500-a2, ascend-950: no
    atlas-inference, atlas-a2, atlas-a3: yes
aclnnInplaceFloorDivide:
  limits: [selfRef, other]
aclnnInplaceFloorDivides:
  limits: [selfRef, other]
aclnnInplaceHardsigmoid:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training: float32, float16, int32
        atlas-a2, atlas-a3: float32, float16, int32, bfloat16
aclnnInplaceIndexFill:
  parameters:
    selfRef:
      dtypes: float16, float32, int32, int64, bool, bfloat16
    value:
      same_as: null
      dtypes: int32, int64
aclnnInplaceMaskedFillScalar:
  limits: [mask, value]
aclnnInplaceMaskedFillTensor:
  limits: [mask, value]
aclnnInplaceRReluWithNoise:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    noise:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    lower:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    upper:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
aclnnInplaceRandom:
  parameters:
    selfRef:
      noncontiguous: no
aclnnInplaceRandomTensor:
  parameters:
    selfRef:
      dtypes: bfloat16, float16, float32, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
      noncontiguous: no
aclnnInplaceRandomWithoutFromTo:
  parameters:
    selfRef:
      noncontiguous: no
aclnnInplaceRandomWithoutFromToTensor:
  parameters:
    selfRef:
      noncontiguous: no
aclnnInplaceRemainderTensorScalar:
  limits: [selfRef, other]
aclnnInplaceScatterReduce: null
aclnnInplaceTan:
  limits: null
aclnnInplaceUniform:
  parameters:
    selfRef:
      noncontiguous: no
aclnnInplaceUniformTensor:
  parameters:
    selfRef:
      noncontiguous: no
aclnnInplaceXLogYScalarOther:
  source: ops-math/math/x_log_y/docs/aclnnXLogYScalarOther&aclnnInplaceXLogYScalarOther.md
aclnnInplaceXLogYTensor:
  source: ops-math/math/x_log_y/docs/aclnnXLogYTensor&aclnnInplaceXLogYTensor.md
aclnnIsInf:
  parameters:
    out:
      noncontiguous: yes
aclnnLSTM:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
aclnnLinalgQr:
  source: ops-math/math/linalg_qr/docs/aclnnLinalgQr.md
aclnnLstmBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
  - name: input
    ctype: aclTensor*
    role: input
    dtypes: float32, float16
    formats: ND
    noncontiguous: yes
  - name: hx
    ctype: aclTensorList*
    role: input
    same_as: input
    dtypes: float32, float16
    formats: ND
    noncontiguous: yes
  - name: params
    ctype: aclTensorList*
    role: input
    same_as: input
    dtypes: float32, float16
    formats: ND
    noncontiguous: yes
  - name: dy
    ctype: aclTensor*
    role: input
    same_as: input
    dtypes: float32, float16
    formats: ND
    noncontiguous: yes
  - name: dh
    ctype: aclTensor*
    role: input
    same_as: input
    dtypes: float32, float16
    ranks: [3]
    formats: ND
    noncontiguous: yes
  - name: dc
    ctype: aclTensor*
    role: input
    same_as: input
    dtypes: float32, float16
    ranks: [3]
    formats: ND
    noncontiguous: yes
  - name: i
    ctype: aclTensorList*
    role: input
    same_as: input
    dtypes: float32, float16
    ranks: [3]
    formats: ND
    noncontiguous: yes
  - name: j
    ctype: aclTensorList*
    role: input
    dtypes: unknown
  - name: f
    ctype: aclTensorList*
    role: input
    same_as: input
    dtypes: float32, float16
    ranks: [3]
    formats: ND
    noncontiguous: yes
  - name: o
    ctype: aclTensorList*
    role: input
    same_as: input
    dtypes: float32, float16
    ranks: [3]
    formats: ND
    noncontiguous: yes
  - name: h
    ctype: aclTensorList*
    role: input
    same_as: input
    dtypes: float32, float16
    ranks: [3]
    formats: ND
    noncontiguous: yes
  - name: c
    ctype: aclTensorList*
    role: input
    same_as: input
    dtypes: float32, float16
    ranks: [3]
    formats: ND
    noncontiguous: yes
  - name: tanhc
    ctype: aclTensorList*
    role: input
    same_as: input
    dtypes: float32, float16
    ranks: [3]
    formats: ND
    noncontiguous: yes
  - name: batchSizesOptional
    ctype: aclTensor*
    role: input
    optional: yes
    dtypes: int64
    ranks: [1]
    formats: ND
    noncontiguous: yes
  - name: hasBias
    ctype: bool
    role: input
  - name: numLayers
    ctype: int64_t
    role: input
  - name: dropout
    ctype: double
    role: input
  - name: train
    ctype: bool
    role: input
  - name: bidirectional
    ctype: bool
    role: input
  - name: batchFirst
    ctype: bool
    role: input
  - name: outputMask
    ctype: aclBoolArray*
    role: input
  - name: dxOut
    ctype: aclTensor*
    role: output
    same_as: input
    dtypes: float32, float16
    formats: ND
    noncontiguous: yes
  - name: dhPrevOut
    ctype: aclTensor*
    role: output
    same_as: input
    dtypes: float32, float16
    ranks: [3]
    formats: ND
    noncontiguous: yes
  - name: dcPrevOut
    ctype: aclTensor*
    role: output
    same_as: input
    dtypes: float32, float16
    ranks: [3]
    formats: ND
    noncontiguous: yes
  - name: dparamsOut
    ctype: aclTensorList*
    role: output
    same_as: input
    dtypes: float32, float16
    formats: ND
    noncontiguous: yes
aclnnMatmulEmuSplitWeight: null
aclnnMin:
  parameters:
    out:
      ranks: [1]
aclnnModulateBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnMuls:
  limits: [self, other, constraints]
  parameters:
    self:
      same_as: out
    out:
      same_as: self
aclnnMultiScaleDeformableAttentionGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnMultiScaleDeformableAttnFunction:
  support:
    atlas-training, atlas-200i-500-a2, ascend-950: no
    atlas-inference, atlas-a2, atlas-a3: yes
  deterministic: yes
  parameters:
    value:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    location:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    attnWeight:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    output:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnMultilabelMarginLoss:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  limits: [self, target]
  parameters:
    out:
      same_as: null
      dtypes: unknown
    isTarget:
      same_as: null
      dtypes: unknown
aclnnMultinomial:
  source: ops-math/random/dsa_random_uniform/docs/aclnnMultinomial.md
  limits: [self, numsamples]
aclnnMultinomialTensor:
  source: ops-math/random/dsa_random_uniform/docs/aclnnMultinomialTensor.md
  parameters:
    self:
      dtypes: bfloat16, float16, float32, float64
aclnnMxToBlockMxQuant: null
aclnnNLLLoss:
  deterministic: no
aclnnNLLLoss2d:
  deterministic: no
aclnnQr:
  source: ops-math/math/q_r/docs/aclnnQr.md
aclnnQuantMatmulActivationQuantWeightNz: null
aclnnQuantMatmulV3:
  parameters:
    x2:
      formats:
        atlas-inference, atlas-a2, atlas-a3: unknown
        ascend-950: ND
aclnnQuantMatmulV5:
  parameters:
    x1Scale:
      noncontiguous: yes
    x2Scale:
      noncontiguous: yes
aclnnRReluWithNoise:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    noise:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    lower:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    upper:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    out:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
aclnnReduceNansum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnReflectionPad2dBackward:
  source: ops-math/conversion/pad_v4_grad/docs/aclnnReflectionPad2dBackward.md
aclnnRemainderTensorScalar:
  limits: [self, other, out]
aclnnRmsNormDynamicMxQuant:
  statuses: [161001, 561002]
aclnnRmsNormDynamicQuant: null
aclnnRmsNormGrad:
  deterministic: no
aclnnRmsNormGradQuant:
  deterministic: no
aclnnRmsNormQuant:
  statuses: [161001, 161002, 561002]
aclnnRmsNormQuantV3:
  statuses: [161001, 161002, 561002]
aclnnRoiAlignV2Backward:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
aclnnRoll:
  parameters:
    x:
      dtypes: bfloat16, float16, float32, int8, uint8, int32, int64, uint32, bool, int16
    out:
      dtypes: bfloat16, float16, float32, int8, uint8, int32, int64, uint32, bool, int16
aclnnScale:
  support:
    atlas-training, atlas-200i-500-a2, ascend-950: no
    atlas-inference, atlas-a2, atlas-a3: yes
aclnnScatterDiv:
  deterministic: unknown
  statuses: [161001, 161002]
  limits: [constraints]
aclnnScatterList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  limits: [varRef, updates, reduceOptional]
  parameters:
    varRef:
      ranks: 0-8
    indice:
      ranks: 0-8
    updates:
      ranks: 0-8
    maskOptional:
      ranks: 0-8
aclnnScatterMax:
  deterministic: unknown
  statuses: [161001, 161002]
  limits: [constraints]
aclnnScatterMin:
  deterministic: unknown
aclnnScatterMul:
  deterministic: unknown
  statuses: [161001, 161002]
  limits: [constraints]
aclnnScatterReduce: null
aclnnSeluBackward:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    gradOutput:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int8
        atlas-a2, atlas-a3: float32, float16, int32, int8, bfloat16
    result:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int8
        atlas-a2, atlas-a3: float32, float16, int32, int8, bfloat16
    gradInput:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int8
        atlas-a2, atlas-a3: float32, float16, int32, int8, bfloat16
aclnnSignBitsUnpack:
  support:
    atlas-training, atlas-200i-500-a2, ascend-950: no
    atlas-inference, atlas-a2, atlas-a3: yes
aclnnSituGlu: null
aclnnSituGluGrad: null
aclnnSituMxQuant: null
aclnnSleep: null
aclnnSoftMarginLossBackward:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
aclnnSoftplusBackward:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    gradOutput:
      dtypes:
        atlas-training: float32, float16, float64
        atlas-a2, atlas-a3: float32, float16, float64, bfloat16
    self:
      dtypes:
        atlas-training: float32, float16, float64
        atlas-a2, atlas-a3: int8, int16, int32, int64, uint8, bool, float16, float32, float64, bfloat16
    gradInput:
      dtypes:
        atlas-training: float32, float16, float64
        atlas-a2, atlas-a3: float32, float16, float64, bfloat16
aclnnSoftshrinkBackward:
  source: ops-nn/activation/softshrink_grad/docs/aclnnSoftshrinkBackward.md
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    gradOutput:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: float16, float32, bfloat16
    self:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: float16, float32, bfloat16
    gradInput:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: float16, float32, bfloat16
aclnnSum:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
aclnnSwiGluGrad:
  parameters:
    out:
      noncontiguous: yes
aclnnSwigluGroup: null
aclnnSwigluGroupGrad: null
aclnnSwigluGroupQuant:
  parameters:
    weightOptional:
      ranks: 2-8
aclnnSwigluGroupQuantGrad:
  limits: [x, weightOptional, yOriginOptional, clampLimit, gradXOut, constraints]
  parameters:
    gradY:
      ranks: 2-3
    x:
      ranks: 2-3
    weightOptional:
      ranks: 2-3
    yOriginOptional:
      ranks: 2-3
    gradXOut:
      ranks: 2-3
    gradWeightOutOptional:
      ranks: 2-3
aclnnSwigluMxQuant:
  parameters:
    activateDim:
      values: [-1]
    axis:
      values: [-1]
aclnnTan:
  limits: [self, out]
aclnnThreeInterpolateBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  deterministic: no
  limits: [idx, weight, constraints]
  parameters:
    grad_x:
      formats: null
    grad_y:
      formats: null
aclnnTopk:
  parameters:
    self:
      dtypes: int8, uint8, int16, int32, int64, float16, float32, float64, bfloat16, uint16, uint32, uint64
    valuesOut:
      dtypes: int8, uint8, int16, int32, int64, float16, float32, float64, bfloat16, uint16, uint32, uint64
aclnnTrace:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
aclnnTransposeQuantBatchMatMul:
  parameters:
    x1:
      dtypes: float8_e5m2, float8_e4m3fn, hifloat8
    x2:
      dtypes: float8_e5m2, float8_e4m3fn, hifloat8
    x1Scale:
      dtypes: float32, float8_e8m0fnu, uint64
    x2Scale:
      dtypes: float32, float8_e8m0fnu, uint64
aclnnUnique:
  source: ops-nn/index/scatter_elements/docs/aclnnUnique.md
aclnnUnique2:
  source: ops-nn/index/scatter_elements/docs/aclnnUnique2.md
aclnnUniqueConsecutive:
  limits: null
  parameters:
    self:
      dtypes: float32, float16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, complex64, complex128, bool, bfloat16
      noncontiguous: null
    valueOut:
      same_as: null
      dtypes: float32, float16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, complex64, complex128, bool, bfloat16
      ranks: null
      formats: null
    inverseOut:
      dtypes: int64
      ranks: null
    countsOut:
      dtypes: int64
      ranks: null
aclnnUpsampleNearestExact1d:
  parameters:
    self:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
    out:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
aclnnUpsampleNearestExact2d:
  parameters:
    self:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
    out:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
aclnnWeightQuantPreprocess: null
aclnnXLogYScalarOther:
  source: ops-math/math/x_log_y/docs/aclnnXLogYScalarOther&aclnnInplaceXLogYScalarOther.md
aclnnXLogYScalarSelf:
  source: ops-math/math/x_log_y/docs/aclnnXLogYScalarSelf.md
aclnnXLogYTensor:
  source: ops-math/math/x_log_y/docs/aclnnXLogYTensor&aclnnInplaceXLogYTensor.md
