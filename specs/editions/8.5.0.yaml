aclnnAbs:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, float64, bfloat16, int8, int16, int32, int64, uint8, bool, complex64
    out:
      dtypes: float32, float16, float64, bfloat16, int8, int16, int32, int64, uint8, bool
aclnnAcos:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [input, out, constraints]
  parameters:
    input:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, bool, float32, bfloat16, float16, float64
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, bfloat16, float16, float64
aclnnAcosh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, complex64, complex128, bfloat16
aclnnAdaLayerNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnAdaLayerNormQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      dtypes: int8
aclnnAdaLayerNormV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnAdaptiveAvgPool2d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      dtypes: bfloat16, float16, float32
      ranks: null
    outputSize:
      dtypes: null
    out:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: null
      noncontiguous: null
aclnnAdaptiveAvgPool2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, out, constraints]
  parameters:
    gradOutput:
      dtypes: bfloat16, float16, float32
      ranks: null
    self:
      dtypes: bfloat16, float16, float32
      ranks: null
    out:
      dtypes: bfloat16, float16, float32
      ranks: null
      noncontiguous: null
aclnnAdaptiveAvgPool3d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
      ranks: null
aclnnAdaptiveAvgPool3dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, out, constraints]
  parameters:
    gradOutput:
      dtypes: bfloat16, float16, float32
    self:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
      ranks: null
      noncontiguous: null
      same_as: self
aclnnAdaptiveMaxPool2d:
  source: ops-nn/pooling/adaptive_max_pool3d/docs/aclnnAdaptiveMaxPool2d.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [outputOut, indicesOut, constraints]
  parameters:
    outputSize:
      dtypes: null
aclnnAdaptiveMaxPool2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, self, indices, gradInput, constraints]
  parameters:
    gradOutput:
      ranks: null
    self:
      same_as: null
      ranks: null
    indices:
      ranks: null
      formats: null
      noncontiguous: null
    gradInput:
      ranks: null
      formats: null
aclnnAdaptiveMaxPool3d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    indicesOut:
      dtypes: int32
aclnnAdaptiveMaxPool3dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, self, indices, gradInput, constraints]
  parameters:
    gradOutput:
      ranks: null
    self:
      same_as: null
      ranks: null
    indices:
      ranks: null
      formats: null
      noncontiguous: null
    gradInput:
      ranks: null
      formats: null
aclnnAdd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    other:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    alpha:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    out:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
aclnnAddLayerNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    x1:
      dtypes: float32, float16, bfloat16
    x2:
      dtypes: float32, float16, bfloat16
    gamma:
      dtypes: float32, float16, bfloat16
    beta:
      dtypes: float32, float16, bfloat16
    biasOptional:
      dtypes: float32, float16, bfloat16
    yOut:
      dtypes: float32, float16, bfloat16
    xOut:
      dtypes: float32, float16, bfloat16
  combinations:
    atlas-a2, atlas-a3:
    - {x1: float32, x2: float16, gamma: float32, beta: float32, biasOptional: float32, yOut: float32, meanOut: float32, rstdOut: float32, xOut: float32}
    - {x1: float32, x2: bfloat16, gamma: float32, beta: float32, biasOptional: float32, yOut: float32, meanOut: float32, rstdOut: float32, xOut: float32}
    - {x1: float16, x2: float32, gamma: float32, beta: float32, biasOptional: float32, yOut: float32, meanOut: float32, rstdOut: float32, xOut: float32}
    - {x1: bfloat16, x2: float32, gamma: float32, beta: float32, biasOptional: float32, yOut: float32, meanOut: float32, rstdOut: float32, xOut: float32}
    - {x1: float16, x2: float16, gamma: float32, beta: float32, biasOptional: float16, yOut: float16, meanOut: float32, rstdOut: float32, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: float32, beta: float32, biasOptional: bfloat16, yOut: bfloat16, meanOut: float32, rstdOut: float32, xOut: bfloat16}
    - {x1: float16, x2: float16, gamma: float16, beta: float16, biasOptional: float16, yOut: float16, meanOut: float32, rstdOut: float32, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, beta: bfloat16, biasOptional: bfloat16, yOut: bfloat16, meanOut: float32, rstdOut: float32, xOut: bfloat16}
    - {x1: float32, x2: float32, gamma: float32, beta: float32, biasOptional: float32, yOut: float32, meanOut: float32, rstdOut: float32, xOut: float32}
aclnnAddLayerNormGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [x1, x2, rstd, mean, gamma, dsumOptional, dxOut, dgammaOut, dbetaOut, constraints]
  parameters:
    dy:
      dtypes: float32, float16, bfloat16
    x1:
      dtypes: float32, float16, bfloat16
    x2:
      dtypes: float32, float16, bfloat16
    gamma:
      dtypes: float32, float16, bfloat16
    dsumOptional:
      dtypes: float32, float16, bfloat16
    dxOut:
      dtypes: float32, float16, bfloat16
aclnnAddLayerNormQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: no
    ascend-950: yes
aclnnAddLora:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a3, ascend-950: unknown
    atlas-a2: yes
  parameters:
    weightB:
      formats: ND
    weightAOptional:
      formats: ND
aclnnAddRelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  parameters:
    self:
      dtypes: bfloat16, float16, float32, int8, uint8, int16, int32, int64
    other:
      dtypes: bfloat16, float16, float32, int8, uint8, int16, int32, int64
    alpha:
      dtypes: bfloat16, float16, float32, int8, uint8, int16, int32, int64
    out:
      dtypes: bfloat16, float16, float32, int8, uint8, int16, int32, int64
aclnnAddRmsNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  limits: [x1, x2, gamma, yOut, rstdOut, xOut, constraints]
  parameters:
    x1:
      dtypes: float32, float16, bfloat16
    x2:
      dtypes: float32, float16, bfloat16
    gamma:
      dtypes: float32, float16, bfloat16
    yOut:
      dtypes: float32, float16, bfloat16
    rstdOut:
      optional: null
    xOut:
      optional: null
      dtypes: float32, float16, bfloat16
  combinations: null
aclnnAddRmsNormCast:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnAddRmsNormDynamicQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: [161001, 161002, 561002]
aclnnAddRmsNormDynamicQuantV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  statuses: [161001, 161002, 561002]
  limits: [x1, x2, gamma, smoothScale1Optional, smoothScale2Optional, betaOptional, y1Out, y2Out, xOut, scale1Out, scale2Out, constraints]
  parameters:
    outputMaskOptional:
      dtypes: bool
    y1Out:
      dtypes: int8
    y2Out:
      dtypes: int8
  combinations:
    atlas-a2, atlas-a3:
    - {x1: float16, x2: float16, gamma: float16, smoothScale1Optional: float16, smoothScale2Optional: float16, betaOptional: float16, y1Out: int8, y2Out: int8, scale1Out: float32, scale2Out: float32}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, smoothScale1Optional: bfloat16, smoothScale2Optional: bfloat16, betaOptional: bfloat16, y1Out: int8, y2Out: int8, scale1Out: float32, scale2Out: float32}
aclnnAddRmsNormQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: [161001, 161002, 561002]
  parameters:
    x1:
      dtypes:
        atlas-a2, atlas-a3: float16, bfloat16
        ascend-950: float32, float16, bfloat16
    x2:
      dtypes:
        atlas-a2, atlas-a3: float16, bfloat16
        ascend-950: float32, float16, bfloat16
    gamma:
      dtypes:
        atlas-a2, atlas-a3: float16, bfloat16
        ascend-950: float32, float16, bfloat16
    scales1:
      dtypes:
        atlas-a2, atlas-a3: float32, bfloat16
        ascend-950: float32, float16, bfloat16
    scales2Optional:
      dtypes:
        atlas-a2, atlas-a3: float32, bfloat16
        ascend-950: float32, float16, bfloat16
    zeroPoints1Optional:
      dtypes:
        atlas-a2, atlas-a3: int32, bfloat16
        ascend-950: int32, float32, float16, bfloat16
    zeroPoints2Optional:
      dtypes:
        atlas-a2, atlas-a3: int32, bfloat16
        ascend-950: int32, float32, float16, bfloat16
    y1Out:
      dtypes:
        atlas-a2, atlas-a3: int8
        ascend-950: int8, hifloat8, float8_e5m2, float8_e4m3fn
    y2Out:
      dtypes:
        atlas-a2, atlas-a3: int8
        ascend-950: int8, hifloat8, float8_e5m2, float8_e4m3fn
    xOut:
      dtypes:
        atlas-a2, atlas-a3: bfloat16
        ascend-950: float32, float16, bfloat16
  combinations:
    ascend-950:
    - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, y1Out: int8, y2Out: int8, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, y1Out: int8, y2Out: int8, xOut: bfloat16}
    - {x1: float32, x2: float32, gamma: float32, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: int8, y2Out: int8, xOut: float32}
    - {x1: float16, x2: float16, gamma: float16, scales1: float16, scales2Optional: float16, zeroPoints1Optional: float16, zeroPoints2Optional: float16, y1Out: int8, y2Out: int8, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: bfloat16, scales2Optional: bfloat16, zeroPoints1Optional: bfloat16, zeroPoints2Optional: bfloat16, y1Out: int8, y2Out: int8, xOut: bfloat16}
    - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: int8, y2Out: int8, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: int8, y2Out: int8, xOut: bfloat16}
    - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, y1Out: hifloat8, y2Out: hifloat8, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, y1Out: hifloat8, y2Out: hifloat8, xOut: bfloat16}
    - {x1: float32, x2: float32, gamma: float32, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: hifloat8, y2Out: hifloat8, xOut: float32}
    - {x1: float16, x2: float16, gamma: float16, scales1: float16, scales2Optional: float16, zeroPoints1Optional: float16, zeroPoints2Optional: float16, y1Out: hifloat8, y2Out: hifloat8, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: bfloat16, scales2Optional: bfloat16, zeroPoints1Optional: bfloat16, zeroPoints2Optional: bfloat16, y1Out: hifloat8, y2Out: hifloat8, xOut: bfloat16}
    - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: hifloat8, y2Out: hifloat8, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: hifloat8, y2Out: hifloat8, xOut: bfloat16}
    - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: bfloat16}
    - {x1: float32, x2: float32, gamma: float32, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: float32}
    - {x1: float16, x2: float16, gamma: float16, scales1: float16, scales2Optional: float16, zeroPoints1Optional: float16, zeroPoints2Optional: float16, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: bfloat16, scales2Optional: bfloat16, zeroPoints1Optional: bfloat16, zeroPoints2Optional: bfloat16, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: bfloat16}
    - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: bfloat16}
    - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: bfloat16}
    - {x1: float32, x2: float32, gamma: float32, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: float32}
    - {x1: float16, x2: float16, gamma: float16, scales1: float16, scales2Optional: float16, zeroPoints1Optional: float16, zeroPoints2Optional: float16, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: bfloat16, scales2Optional: bfloat16, zeroPoints1Optional: bfloat16, zeroPoints2Optional: bfloat16, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: bfloat16}
    - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: bfloat16}
aclnnAddRmsNormQuantV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: [161001, 161002, 561002]
  parameters:
    x1:
      dtypes: float16, bfloat16
    x2:
      dtypes: float16, bfloat16
    gamma:
      dtypes: float16, bfloat16
    scales1:
      dtypes: float32, bfloat16
    scales2Optional:
      dtypes: float32, bfloat16
    zeroPoints1Optional:
      dtypes: int32, bfloat16
    zeroPoints2Optional:
      dtypes: int32, bfloat16
    betaOptional:
      dtypes: float16, bfloat16
    xOut:
      dtypes: float16, bfloat16
    rmsNormOut:
      dtypes: float16, bfloat16
  combinations:
    atlas-a2, atlas-a3:
    - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, betaOptional: float16, y1Out: int8, y2Out: int8, xOut: float16, rmsNormOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: bfloat16, scales2Optional: bfloat16, zeroPoints1Optional: bfloat16, zeroPoints2Optional: bfloat16, betaOptional: bfloat16, y1Out: int8, y2Out: int8, xOut: bfloat16, rmsNormOut: bfloat16}
aclnnAddV3: null
aclnnAddbmm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: yes
  limits: [self, batch1, batch2, beta, alpha, out, constraints]
  parameters:
    self:
      dtypes: bfloat16, float16, float32
      ranks: null
    batch1:
      dtypes: bfloat16, float16, float32
    batch2:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnAddcdiv:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: bfloat16, float16, float32, float64, int64
    tensor1:
      dtypes: bfloat16, float16, float32, float64, int64
    tensor2:
      dtypes: bfloat16, float16, float32, float64, int64
    value:
      dtypes: bfloat16, float16, float32, float64, int64
    out:
      dtypes: bfloat16, float16, float32, float64, int64
aclnnAddcmul:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, float64, bfloat16, int32, int64, int8, uint8
    tensor1:
      dtypes: float32, float16, float64, bfloat16, int32, int64, int8, uint8
    tensor2:
      dtypes: float32, float16, float64, bfloat16, int32, int64, int8, uint8
    value:
      dtypes: float32, float16, float64, bfloat16, int32, int64, int8, uint8
    out:
      dtypes: float32, float16, float64, bfloat16, int32, int64, int8, uint8
aclnnAddmm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: no
  parameters:
    self:
      dtypes: bfloat16, float16, float32
      ranks: [2]
    mat1:
      dtypes: bfloat16, float16, float32
    mat2:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
    cubeMathType:
      values: [0, 1, 2, 3]
aclnnAddmmWeightNz:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  deterministic: unknown
  limits: [self, mat2, out, cubeMathType, constraints]
  parameters:
    self:
      dtypes: bfloat16, float16
      ranks: [2]
    mat1:
      dtypes: unknown
      ranks: null
      formats: null
      noncontiguous: null
    mat2:
      ranks: [2]
      formats: ND
      noncontiguous: yes
    out:
      dtypes: bfloat16, float16
aclnnAddmv:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  deterministic: unknown
  parameters:
    self:
      dtypes: float16, float32, int32, int64, int16, int8, uint8, float64, bool
      ranks: null
    mat:
      dtypes: float16, float32, int32, int64, int16, int8, uint8, float64, bool
      ranks: null
    vec:
      dtypes: float16, float32, int32, int64, int16, int8, uint8, float64, bool
      ranks: null
    out:
      dtypes: float16, float32, int32, int64, int16, int8, uint8, float64, bool
      ranks: null
aclnnAddr:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, vec1, vec2, betaOptional, alphaOptional, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
    vec1:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
    vec2:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
    betaOptional:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
    alphaOptional:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
aclnnAdds:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    other:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    alpha:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    out:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
aclnnAdvanceStep:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnAdvanceStepV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnAffineGrid:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    theta:
      ranks: null
aclnnAll:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: bool, uint8, int8, int16, int32, int64, float32, float16, bfloat16, float64
aclnnAmax:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
    out:
      dtypes: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
aclnnAmin:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
    out:
      dtypes: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnAminmax:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
    minOut:
      dtypes: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
    maxOut:
      dtypes: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnAminmaxAll:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
    minOut:
      dtypes: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
    maxOut:
      dtypes: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnAminmaxDim:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
    minOut:
      dtypes: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
    maxOut:
      dtypes: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnAngleV2: null
aclnnAny:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: bool, int8, uint8, int16, int32, int64, bfloat16, float16, float32, float64
aclnnApplyAdamW:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  statuses: null
  limits: [mRef, vRef, beta1Power, beta2Power, lr, weightDecay, beta1, beta2, eps, grad, maxGradNormOptional, constraints]
  parameters:
    varRef:
      dtypes: unknown
      ranks: null
    mRef:
      same_as: null
      ranks: null
    vRef:
      same_as: null
      ranks: null
    beta1Power:
      same_as: null
      ranks: null
    beta2Power:
      same_as: null
      ranks: null
    lr:
      same_as: null
      ranks: null
    weightDecay:
      same_as: null
      ranks: null
    beta1:
      same_as: null
      ranks: null
    beta2:
      same_as: null
      ranks: null
    eps:
      same_as: null
      ranks: null
    grad:
      same_as: null
      ranks: null
    maxGradNormOptional:
      same_as: null
      ranks: null
aclnnApplyAdamWQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [grad, mRef, vRef, qmapM, qmapV, absmaxMRef, absmaxVRef, lr, beta1, beta2, weightDecay, gnormScale, constraints]
  parameters:
    varRef:
      dtypes: float32, float16, bfloat16
      ranks: null
      noncontiguous: no
    grad:
      same_as: null
      ranks: null
      noncontiguous: no
    mRef:
      ranks: null
      noncontiguous: no
    vRef:
      ranks: null
      noncontiguous: no
    qmapM:
      ranks: null
      noncontiguous: no
    qmapV:
      ranks: null
      noncontiguous: no
    absmaxMRef:
      ranks: null
      noncontiguous: no
    absmaxVRef:
      ranks: null
      noncontiguous: no
    step:
      ranks: null
      noncontiguous: null
aclnnApplyAdamWV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [constraints]
  parameters:
    varRef:
      ranks: null
    mRef:
      ranks: null
    vRef:
      ranks: null
    maxGradNormOptionalRef:
      ranks: null
    grad:
      ranks: null
aclnnApplyFusedEmaAdam:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [varRef, mRef, vRef, sRef, constraints]
  parameters:
    grad:
      dtypes: bfloat16, float16, float32
      ranks: null
      noncontiguous: null
    varRef:
      dtypes: bfloat16, float16, float32
      ranks: null
      noncontiguous: null
    mRef:
      dtypes: bfloat16, float16, float32
      ranks: null
      noncontiguous: null
    vRef:
      dtypes: bfloat16, float16, float32
      ranks: null
      noncontiguous: null
    sRef:
      dtypes: bfloat16, float16, float32
      ranks: null
      noncontiguous: null
    step:
      ranks: null
      noncontiguous: null
aclnnApplyTopKTopP:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnArange:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    start:
      dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    end:
      dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    step:
      dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    out:
      dtypes: float16, float32, float64, int32, int64, bfloat16
aclnnArgMax:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8
aclnnArgMin:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8
aclnnArgsort:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes:
        atlas-a2, atlas-a3: bfloat16, float16, float32, int8, int16, int32, int64, uint8
        ascend-950: bfloat16, float16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64
aclnnAscendAntiQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [x, offset, y]
  parameters:
    x:
      dtypes: int4, int8, int32
    scale:
      dtypes: float32, bfloat16
    offset:
      dtypes: float32, bfloat16
    y:
      dtypes: float16, bfloat16
aclnnAscendQuant:
  source: ops-nn/quant/ascend_quant/docs/aclnnAscendQuant.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic: unknown
  statuses: null
  limits: [x, scale, offset, y, constraints]
  parameters:
    x:
      dtypes: unknown
      ranks: null
      formats: ND
    scale:
      dtypes: unknown
      ranks: null
      formats: ND
    offset:
      dtypes: unknown
      ranks: null
      formats: ND
    dstType:
      values: null
    y:
      dtypes: unknown
      ranks: null
      formats: ND
aclnnAscendQuantV3:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    x:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: float32, float16, bfloat16
      formats: ND, FRACTAL_NZ
    scale:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: float32, float16, bfloat16
      formats: ND, FRACTAL_NZ
    offset:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: float32, float16, bfloat16
      formats: ND, FRACTAL_NZ
    y:
      dtypes:
        atlas-a2, atlas-a3: int8, int32, int4
        ascend-950: int8, int32, int4, hifloat8, float8_e5m2, float8_e4m3fn
      formats: ND, FRACTAL_NZ
aclnnAsin:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, bfloat16
aclnnAsinh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [input, out, constraints]
  parameters:
    input:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, bool, float32, bfloat16, float16, float64, complex64, complex128
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, bfloat16, float16, float64, complex64, complex128
      ranks: null
aclnnAtan:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [input, out, constraints]
  parameters:
    input:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, bfloat16
aclnnAtan2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, bfloat16
aclnnAtanh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [input, out, constraints]
  parameters:
    input:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, complex64, complex128, bfloat16
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, complex64, complex128, bfloat16
aclnnAvgPool2d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnAvgPool2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  limits: [gradOutput, self, kernelSize, stride, padding, constraints]
  parameters:
    self:
      dtypes: float32, float16, bfloat16
aclnnAvgPool3d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnAvgPool3dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnBackgroundReplace:
  source: ops-cv/objdetect/background_replace/doc/aclnnBackgroundReplace.md
  statuses: null
  limits: [bkg, src, mask, out, constraints]
  parameters:
    bkg:
      noncontiguous: null
    src:
      noncontiguous: null
    mask:
      noncontiguous: null
aclnnBaddbmm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: no
  limits: [self, batch1, batch2, beta, alpha, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
      ranks: [3]
    batch1:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
    batch2:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
    out:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
    cubeMathType:
      values: [0, 1, 2, 3]
aclnnBatchMatMul:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: yes
  limits: [self, mat2, out]
  parameters:
    self:
      dtypes: bfloat16, float16, float32
    mat2:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnBatchMatMulWeightNz:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  deterministic: unknown
aclnnBatchMatmulQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: unknown
aclnnBatchNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    input:
      dtypes: float32, float16, bfloat16
      formats:
        atlas-a2, atlas-a3: NC, NCL, NCHW, NCDHW, ND
        ascend-950: NC, NCL, NCHW, NHWC, NCDHW, NDHWC, ND
    weight:
      dtypes: float32, float16, bfloat16
    bias:
      dtypes: float32, float16, bfloat16
    runningMean:
      dtypes: float32, float16, bfloat16
    runningVar:
      dtypes: float32, float16, bfloat16
    output:
      dtypes: float32, float16, bfloat16
      formats:
        atlas-a2, atlas-a3: NC, NCL, NCHW, NCDHW, ND
        ascend-950: NC, NCL, NCHW, NHWC, NCDHW, NDHWC, ND
    saveMean:
      dtypes: float32, float16, bfloat16
    saveInvstd:
      dtypes: float32, float16, bfloat16
aclnnBatchNormBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOut:
      dtypes: float32, float16, bfloat16
      formats: NC, NCL, NCHW, NCDHW, ND
    input:
      dtypes: float32, float16, bfloat16
      formats: NC, NCL, NCHW, NCDHW, ND
    weight:
      dtypes: float32, float16, bfloat16
    runningMean:
      dtypes: float32, float16, bfloat16
    runningVar:
      dtypes: float32, float16, bfloat16
    saveMean:
      dtypes: float32, float16, bfloat16
    saveInvstd:
      dtypes: float32, float16, bfloat16
    gradInput:
      dtypes: float32, float16, bfloat16
      formats: NC, NCL, NCHW, NCDHW, ND
    gradWeight:
      dtypes: float32, float16, bfloat16
    gradBias:
      dtypes: float32, float16, bfloat16
aclnnBatchNormElemt:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    input:
      dtypes: float32, float16, bfloat16
    weight:
      dtypes: float32, float16, bfloat16
    bias:
      dtypes: float32, float16, bfloat16
    mean:
      dtypes: float32, float16, bfloat16
    invstd:
      dtypes: float32, float16, bfloat16
    output:
      dtypes: float32, float16, bfloat16
aclnnBatchNormElemtBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOut:
      dtypes: float32, float16, bfloat16
    input:
      dtypes: float32, float16, bfloat16
    mean:
      dtypes: float32, float16, bfloat16
    invstd:
      dtypes: float32, float16, bfloat16
    weight:
      dtypes: float32, float16, bfloat16
    sumDy:
      dtypes: float32, float16, bfloat16
    sumDyXmu:
      dtypes: float32, float16, bfloat16
    gradInput:
      dtypes: float32, float16, bfloat16
aclnnBatchNormGatherStatsWithCounts:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    input:
      dtypes: float32, float16, bfloat16
    mean:
      dtypes: float32, float16, bfloat16
    invstd:
      dtypes: float32, float16, bfloat16
    runningMean:
      dtypes: float32, float16, bfloat16
    runningVar:
      dtypes: float32, float16, bfloat16
    counts:
      dtypes: float32, float16, bfloat16
    meanAll:
      dtypes: float32, float16, bfloat16
    invstdAll:
      dtypes: float32, float16, bfloat16
aclnnBatchNormReduce:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnBatchNormReduceBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOut:
      dtypes: float32, float16, bfloat16
    input:
      dtypes: float32, float16, bfloat16
    mean:
      dtypes: float32, float16, bfloat16
    invstd:
      dtypes: float32, float16, bfloat16
    weight:
      dtypes: float32, float16, bfloat16
    sumDy:
      dtypes: float32, float16, bfloat16
    sumDyXmu:
      dtypes: float32, float16, bfloat16
    gradWeight:
      dtypes: float32, float16, bfloat16
    gradBias:
      dtypes: float32, float16, bfloat16
aclnnBatchNormStats:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    input:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16
      ranks: null
    mean:
      ranks: null
      formats: null
      noncontiguous: null
    invstd:
      ranks: null
      formats: null
      noncontiguous: null
  limits: [constraints]
aclnnBernoulli:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, prob, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    prob:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
aclnnBernoulliTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    prob:
      dtypes: float16, float32, float64, bfloat16
      formats: null
    out:
      dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
      noncontiguous: yes
aclnnBinaryCrossEntropy:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [weight, out]
  parameters:
    self:
      dtypes: float16, float32, bfloat16
      ranks: null
      noncontiguous: no
    target:
      dtypes: float16, float32, bfloat16
      ranks: null
      noncontiguous: no
    weight:
      dtypes: float16, float32, bfloat16
      ranks: null
      noncontiguous: no
    reduction:
      values: null
    out:
      dtypes: float16, float32, bfloat16
      noncontiguous: null
aclnnBinaryCrossEntropyBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: float16, float32, bfloat16
      ranks: null
      same_as: self
    self:
      dtypes: float16, float32, bfloat16
      ranks: null
    target:
      dtypes: float16, float32, bfloat16
      ranks: null
      same_as: self
    weightOptional:
      dtypes: float16, float32, bfloat16
      ranks: null
      same_as: self
    out:
      dtypes: unknown
      ranks: null
      formats: ND
aclnnBinaryCrossEntropyWithLogits:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [weightOptional, posWeightOptional, reduction, out]
  parameters:
    self:
      dtypes: float16, float32, bfloat16
      ranks: null
    target:
      dtypes: float16, float32, bfloat16
      ranks: null
    weightOptional:
      dtypes: float16, float32, bfloat16
      ranks: null
    posWeightOptional:
      dtypes: float16, float32, bfloat16
      ranks: null
    out:
      dtypes: float16, float32, bfloat16
      ranks: null
aclnnBinaryCrossEntropyWithLogitsBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [target, reduction, out]
  parameters:
    self:
      ranks: null
    target:
      ranks: null
    out:
      same_as: null
      dtypes: unknown
      ranks: null
aclnnBinaryCrossEntropyWithLogitsTargetBackward:
  source: ops-nn/loss/sigmoid_cross_entropy_with_logits_grad_v2/docs/aclnnBinaryCrossEntropyWithLogitsTargetBackward.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnBincount:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, weights, minlength, constraints]
aclnnBitwiseAndScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      ranks: null
    out:
      dtypes:
        atlas-a2, atlas-a3: bool, int8, int16, uint16, int32, int64, uint8, float32, float16, float64, bfloat16
        ascend-950: bool, int8, int16, uint16, int32, uint32, int64, uint64, uint8, float32, float16, float64, bfloat16, complex64, complex128
      ranks: null
      noncontiguous: null
aclnnBitwiseAndTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      ranks: null
    other:
      ranks: null
    out:
      dtypes:
        atlas-a2, atlas-a3: bool, int8, int16, uint16, int32, int64, uint8, float32, float16, float64, bfloat16
        ascend-950: bool, int8, int16, uint16, int32, uint32, int64, uint64, uint8, float32, float16, float64, bfloat16, complex64, complex128
      ranks: null
aclnnBitwiseAndTensorOut: null
aclnnBitwiseNot:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int16, int32, int64, int8, uint8, bool
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int16, int32, int64, int8, uint8, bool
aclnnBitwiseOrScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      ranks: null
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: bool, int8, int16, uint16, int32, int64, uint8
    out:
      dtypes:
        atlas-a2, atlas-a3: bool, int8, int16, uint16, int32, int64, uint8, float32, float16, float64, bfloat16
        ascend-950: bool, int8, int16, uint16, int32, uint32, int64, uint64, uint8, float32, float16, float64, bfloat16, complex64, complex128
aclnnBitwiseOrTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      ranks: null
    other:
      ranks: null
      noncontiguous: null
    out:
      dtypes:
        atlas-a2, atlas-a3: bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64
        ascend-950: bool, int8, int16, uint16, int32, uint32, int64, uint64, uint8, float32, float16, float64, bfloat16, complex64, complex128
      ranks: null
aclnnBitwiseXorScalar:
  format: 1
  api: aclnnBitwiseXorScalar
  source: ops-math/math/bitwise_xor/docs/aclnnBitwiseXorScalar&aclnnInplaceBitwiseXorScalar.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: yes
  limits: [self, other, out, constraints]
  parameters:
  - name: self
    ctype: aclTensor*
    role: input
    dtypes: bool, int8, int16, int32, int64, uint8
    formats: ND
    noncontiguous: yes
  - name: other
    ctype: aclScalar*
    role: input
    dtypes: bool, int8, int16, int32, int64, uint8
  - name: out
    ctype: aclTensor*
    role: output
    dtypes:
      atlas-a2: unknown
      atlas-a3: bool, int8, int16, int32, int64, uint8, float32, float16, float64, bfloat16
    formats: ND
    noncontiguous: yes
aclnnBitwiseXorTensor:
  source: ops-math/math/bitwise_xor/docs/aclnnBitwiseXorTensor&aclnnInplaceBitwiseXorTensor.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      ranks: null
    other:
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bool, int8, int16, int32, int64, uint8, float32, float16, float64, bfloat16
aclnnBlendImagesCustom:
  source: ops-cv/objdetect/blend_images_custom/doc/aclnnBlendImagesCustom.md
  statuses: null
  parameters:
    rgb:
      noncontiguous: null
    alpha:
      noncontiguous: null
    frame:
      noncontiguous: null
  limits: [rgb, alpha, frame, out, constraints]
aclnnCIoU: null
aclnnCast:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float16, float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool, complex64, complex128, bfloat16
      noncontiguous: yes
    out:
      dtypes: float16, float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool, complex64, complex128, bfloat16
      noncontiguous: yes
aclnnCat:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  limits: [tensors, dim, out]
  parameters:
    tensors:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, bfloat16, float64, complex64
        ascend-950: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, bfloat16, float64, complex64
    out:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, bfloat16, float64, complex64
        ascend-950: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, bfloat16, float64, complex64
aclnnCdist: null
aclnnCdistBackward: null
aclnnCeil:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, bfloat16
    out:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, bfloat16
      noncontiguous: null
aclnnCelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnChamferDistanceBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    xyz1:
      ranks: null
      noncontiguous: null
      same_as: xyz2
    xyz2:
      ranks: null
      noncontiguous: null
    idx1:
      ranks: null
      noncontiguous: null
      same_as: idx2
    idx2:
      ranks: null
      noncontiguous: null
      same_as: idx1
    gradDist1:
      ranks: null
      noncontiguous: null
      same_as: xyz2
    gradDist2:
      role: output
      ranks: null
      noncontiguous: null
      same_as: xyz2
    gradXyz1:
      ranks: null
      noncontiguous: null
      same_as: xyz1
    gradXyz2:
      ranks: null
      noncontiguous: null
      same_as: xyz1
  limits: [constraints]
aclnnChannelShuffle:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, groups, out, constraints]
  parameters:
    self:
      dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, complex64, complex128, bool, bfloat16
      ranks: null
    out:
      ranks: null
aclnnChunkCat: null
aclnnCircularPad2d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    out:
      ranks: 3-4
aclnnCircularPad2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, self, padding, gradInput, constraints]
  parameters:
    gradOutput:
      ranks: null
      formats: null
      noncontiguous: null
    self:
      dtypes: unknown
      ranks: null
      formats: null
      noncontiguous: null
    padding:
      dtypes: null
    gradInput:
      same_as: null
      dtypes: unknown
      ranks: null
      formats: null
      noncontiguous: null
aclnnCircularPad3d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [padding, constraints]
  parameters:
    out:
      formats: null
aclnnCircularPad3dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: unknown
  statuses: null
  limits: [gradOutput, self, padding, gradInput, constraints]
  parameters:
    gradOutput:
      ranks: null
      noncontiguous: null
    self:
      ranks: null
      noncontiguous: null
    padding:
      dtypes: null
    gradInput:
      ranks: null
      noncontiguous: null
aclnnClamp:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, clipValueMin, clipValueMax, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
    clipValueMin:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
        ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
    clipValueMax:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
        ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
      ranks: null
      noncontiguous: null
aclnnClampMax:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, clipValueMax, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
    clipValueMax:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
        ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
      ranks: null
      noncontiguous: null
aclnnClampMaxTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, max, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
    max:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
      ranks: null
aclnnClampMin:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, clipValueMin, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
    clipValueMin:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
        ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
      ranks: null
      noncontiguous: null
aclnnClampMinTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, clipValueMin, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
    clipValueMin:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
      ranks: null
      noncontiguous: null
aclnnClampTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, clipValueMin, clipValueMax, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
    clipValueMin:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
      ranks: null
    clipValueMax:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
      ranks: null
      noncontiguous: null
aclnnClippedSwiglu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnCoalesceSparse: null
aclnnComplex:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [real, imag, out, constraints]
  parameters:
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: complex64, complex32, complex128
aclnnConfusionTranspose: null
aclnnConstantPadNd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, pad, value, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
    pad:
      dtypes: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
      ranks: null
aclnnConvDepthwise2d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnConvTbc:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnConvTbcBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  limits: [pad]
  parameters:
    self:
      dtypes: float32, float16, bfloat16
      ranks: null
    input:
      dtypes: float32, float16, bfloat16
      ranks: null
    weight:
      dtypes: float32, float16, bfloat16
      ranks: null
    bias:
      same_as: null
      dtypes: float32, float16, bfloat16
      ranks: null
    gradInput:
      dtypes: float32, float16, bfloat16
    gradWeight:
      dtypes: float32, float16, bfloat16
    gradBias:
      dtypes: float32, float16, bfloat16
aclnnConvertWeightToINT4Pack:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: unknown
  combinations:
    atlas-a2, atlas-a3:
    - {weight: int32, weightInt4Pack: int4}
    - {weight: int32, weightInt4Pack: int32}
aclnnConvolution:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  limits: [input, weight, stride, padding, dilation, outputPadding, groups, output]
  parameters:
    bias:
      formats: ND
aclnnConvolutionBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    gradOutput:
      dtypes: float32, float16, bfloat16
    input:
      dtypes: float32, float16, bfloat16
    weight:
      dtypes: float32, float16, bfloat16
    gradInput:
      dtypes: float32, float16, bfloat16
    gradWeight:
      dtypes: float32, float16, bfloat16
    gradBias:
      dtypes: float32, float16, bfloat16
aclnnCos:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    input:
      dtypes: int8, int16, int32, int64, uint8, bool, float32, float16, float64, complex64, complex128, bfloat16
    out:
      dtypes: float32, float16, float64, complex64, complex128, bfloat16
aclnnCosh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float64, float16, int8, int16, int32, int64, uint8, bool, complex64, complex128, bfloat16
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float64, float16, complex64, complex128, bfloat16
aclnnCrossEntropyLoss:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  limits: [ignoreIndex, lseSquareScaleForZloss, returnZloss, lossOut, zlossOut, lseForZlossOut, constraints]
  parameters:
    input:
      noncontiguous: null
    target:
      noncontiguous: null
    weightOptional:
      noncontiguous: null
aclnnCrossEntropyLossGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  limits: [gradLoss, logProb, target, weightOptional, gradZlossOptional, lseForZlossOptional, ignoreIndex, labelSmoothing, lseSquareScaleForZloss, out, constraints]
aclnnCtcLoss:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    targets:
      dtypes: int64, int32, bool, float32, float16
    inputLengths:
      dtypes: null
    targetLengths:
      dtypes: null
aclnnCtcLossBackward:
  support:
    atlas-training, atlas-a2, atlas-a3, ascend-950: yes
    atlas-inference, atlas-200i-500-a2: no
  parameters:
    targets:
      dtypes: int64, int32, bool, float32, float16
    inputLengths:
      dtypes: null
    targetLengths:
      dtypes: null
aclnnCummax:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, valuesOut, indicesOut, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
      ranks: null
    valuesOut:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
      ranks: null
    indicesOut:
      ranks: null
aclnnCummin:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, valuesOut, indicesOut, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
      ranks: null
    valuesOut:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
      ranks: null
    indicesOut:
      ranks: null
aclnnCumprod:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [input, dim, dtype, out, constraints]
  parameters:
    input:
      dtypes: unknown
      ranks: null
      formats: null
    out:
      dtypes: unknown
      noncontiguous: null
aclnnCumsum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, int32, float64, uint8, int8, int16, int64, complex64, complex128, bfloat16
    dtype:
      dtypes: float32, float16, int32, float64, uint8, int8, int16, int64, complex64, complex128, bfloat16
    out:
      dtypes: float32, float16, int32, float64, uint8, int8, int16, int64, complex64, complex128, bfloat16
aclnnCumsumV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, int32, float64, uint8, int8, int16, int64, complex64, complex128, bfloat16
    out:
      dtypes: float32, float16, int32, float64, uint8, int8, int16, int64, complex64, complex128, bfloat16
aclnnDeepNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    x:
      dtypes: float32, float16, bfloat16
    gx:
      dtypes: float32, float16, bfloat16
    beta:
      dtypes: float32, float16, bfloat16
    gamma:
      dtypes: float32, float16, bfloat16
    yOut:
      dtypes: float32, float16, bfloat16
aclnnDeepNormGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    dy:
      dtypes: float32, float16, bfloat16
    x:
      dtypes: float32, float16, bfloat16
    gx:
      dtypes: float32, float16, bfloat16
    gamma:
      dtypes: float32, float16, bfloat16
    dxOut:
      dtypes: float32, float16, bfloat16
    dgxOut:
      dtypes: float32, float16, bfloat16
aclnnDeformableConv2d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    weight:
      formats: ND, NCHW
    offset:
      formats: ND, NCHW
    out:
      formats: ND, NCHW
    deformOutOptional:
      formats: ND, NCHW
aclnnDequantBias:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnDequantSwigluQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  limits: [x, weightScaleOptional, activationScaleOptional, biasOptional, groupIndexOptional, constraints]
  parameters:
    x:
      noncontiguous: yes
    weightScaleOptional:
      noncontiguous: yes
    activationScaleOptional:
      noncontiguous: yes
    biasOptional:
      noncontiguous: yes
    quantScaleOptional:
      dtypes: float32, float16
      noncontiguous: yes
    quantOffsetOptional:
      noncontiguous: yes
    groupIndexOptional:
      dtypes: int32, int64
      noncontiguous: yes
    yOut:
      noncontiguous: yes
    scaleOut:
      noncontiguous: yes
aclnnDequantSwigluQuantV2: null
aclnnDiag:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, bfloat16
      ranks: null
    out:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, bfloat16
      ranks: null
aclnnDiagFlat:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [diagonal, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, bfloat16
      ranks: null
    out:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, bfloat16
      ranks: null
aclnnDigamma:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnDiv:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    other:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    out:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
        ascend-950: float32, float16, float64, complex128, complex64, bfloat16
aclnnDivMod:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
      ranks: null
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
      ranks: null
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
aclnnDivMods:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      dtypes: unknown
      ranks: null
    other:
      dtypes: null
    out:
      dtypes: unknown
aclnnDivs:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    out:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
        ascend-950: float32, float16, float64, complex128, complex64, bfloat16
aclnnDot:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: bfloat16, float16, float32, int8, int32, uint8
    tensor:
      dtypes: bfloat16, float16, float32, int8, int32, uint8
    out:
      dtypes: bfloat16, float16, float32, int8, int32, uint8
aclnnDropout:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [input, out, maskOut, constraints]
  parameters:
    input:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bfloat16, float16, float32
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bfloat16, float16, float32
      ranks: null
    maskOut:
      ranks: null
aclnnDropoutBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [gradOutput, mask, out, constraints]
  parameters:
    gradOutput:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: bfloat16, float16, float32
      ranks: null
    mask:
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: bfloat16, float16, float32
      ranks: null
aclnnDropoutDoMask:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [mask, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, bfloat16
    mask:
      ranks: 1-8
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, bfloat16
      ranks: null
aclnnDropoutGenMask:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    shape:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
    out:
      ranks: null
aclnnDropoutGenMaskV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    shape:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
    probDataType:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
  limits: [out, constraints]
aclnnDropoutGenMaskV2Tensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    shape:
      dtypes: float32, float16, bfloat16
    seedTensor:
      ranks: null
    offsetTensor:
      ranks: null
  limits: [out, constraints]
aclnnDropoutV3:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: no
    ascend-950: yes
  statuses: null
  limits: [p, out, maskOut, constraints]
  parameters:
    optionalNoiseShape:
      formats: null
      noncontiguous: null
aclnnDualLevelQuantMatmulWeightNz: null
aclnnDynamicBlockQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  limits: [x, minScale, roundModeOptional, dstType, rowBlockSize, yOut, scaleOut]
aclnnDynamicDualLevelMxQuant: null
aclnnDynamicMxQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: no
    ascend-950: yes
  limits: [x, axis, roundModeOptional, dstType, blocksize, scaleAlg, yOut, mxscaleOut]
  parameters:
    yOut:
      noncontiguous: null
    mxscaleOut:
      noncontiguous: null
aclnnDynamicMxQuantWithDualAxis: null
aclnnDynamicQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  parameters:
    x:
      dtypes: float16, bfloat16
    smoothScalesOptional:
      dtypes: float16, bfloat16
    yOut:
      dtypes:
        atlas-a2: int4, int8
        ascend-950: int4, int8, float8_e4m3fn, float8_e5m2, hifloat8, int32
    scaleOut:
      ranks: 0-7
aclnnDynamicQuantV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  limits: [smoothScalesOptional, yOut, constraints]
  parameters:
    x:
      dtypes: float16, bfloat16
    smoothScalesOptional:
      dtypes: float16, bfloat16
    yOut:
      dtypes: int4, int8
aclnnDynamicQuantV3: null
aclnnEinsum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: no
  parameters:
    tensors:
      dtypes: float16, float32, int16, uint16, int32, uint32, int64, uint64
    output:
      dtypes: float16, float32, int16, uint16, int32, uint32, int64, uint64
aclnnElu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, float64, bfloat16
    out:
      dtypes: float32, float16, float64, bfloat16
aclnnEluBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    gradOutput:
      dtypes: float32, float16, bfloat16
    selfOrResult:
      dtypes: float32, float16, bfloat16
    gradInput:
      dtypes: float32, float16, bfloat16
aclnnEmbedding:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    weight:
      dtypes: bfloat16, float32, float16, int64, int32, int16, int8, uint8, bool, float64, complex64, complex128
    out:
      dtypes: bfloat16, float32, float16, int64, int32, int16, int8, uint8, bool, float64, complex64, complex128
aclnnEmbeddingBag:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [perSampleWeights, offset2bag, bagSize, maxIndices]
  parameters:
    indices:
      ranks: 0-1
    perSampleWeights:
      ranks: [1]
aclnnEmbeddingDenseBackward:
  source: ops-nn/index/embedding_dense_grad_v2/docs/aclnnEmbeddingDenseBackward.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  deterministic: no
  limits: [constraints]
  parameters:
    grad:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
      ranks: null
  statuses: [161001, 161002]
aclnnEmbeddingRenorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [selfRef, indices, maxNorm, constraints]
  parameters:
    selfRef:
      dtypes: float32, float16, bfloat16
      ranks: null
aclnnEqScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, atlas-a3: float16, float32, int64, int32, int8, uint8, bool, bfloat16, float64, int16, complex64, complex128
        ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
    other:
      dtypes:
        atlas-a2, atlas-a3: float16, float32, int64, int32, int8, uint8, bool, bfloat16, float64, int16, complex64, complex128
        ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
    out:
      dtypes:
        atlas-a2, atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
        ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64, uint32, uint16
      ranks: null
aclnnEqTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, atlas-a3: float16, float32, int64, int32, int8, uint8, bool, bfloat16, float64, int16, complex64, complex128
        ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
    other:
      dtypes:
        atlas-a2, atlas-a3: float16, float32, int64, int32, int8, uint8, bool, bfloat16, float64, int16, complex64, complex128
        ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
    out:
      dtypes:
        atlas-a2, atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
        ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64, uint32, uint16
aclnnEqual:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float16, float32, int32, int8, uint8, bool, float64, int64, int16, uint16, uint32, uint64, bfloat16
    other:
      dtypes: float16, float32, int32, int8, uint8, bool, float64, int64, int16, uint16, uint32, uint64, bfloat16
aclnnErf:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float64, float32, float16, bool, int64, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float64, float32, float16, bfloat16
aclnnErfc:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float64, float32, float16, bool, int64, bfloat16
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float64, float32, float16, bfloat16
      ranks: null
      formats: null
      noncontiguous: null
aclnnErfinv:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnExp:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnExp2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: bool, int8, uint8, int16, int32, int64, float32, float16, bfloat16, float64
    out:
      dtypes: float32, float16, bfloat16, float64
aclnnExpSegsum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnExpSegsumBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnExpand:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: unknown
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bfloat16, float16, float32, uint8, int8, int32, int64, bool
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bfloat16, float16, float32, uint8, int8, int32, int64, bool
aclnnExpandIntoJaggedPermute:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
  - name: permute
    ctype: aclTensor*
    role: input
    dtypes: int32
    formats: ND
    noncontiguous: yes
  - name: inputOffset
    ctype: aclTensor*
    role: input
    same_as: permute
    dtypes: int32
    formats: ND
    noncontiguous: yes
  - name: outputOffset
    ctype: aclTensor*
    role: input
    same_as: permute
    dtypes: int32
    formats: ND
    noncontiguous: yes
  - name: outputSize
    ctype: int64_t
    role: input
  - name: outputPermuteOutOut
    ctype: aclTensor*
    role: output
    same_as: permute
    dtypes: int32
    formats: ND
    noncontiguous: yes
aclnnExpm1:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int64, bool, float32, float16, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, bfloat16
aclnnEye:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [n, m, out, constraints]
  parameters:
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, int32, int16, int8, uint8, int64, bool, bfloat16
      ranks: null
      noncontiguous: yes
aclnnFakeQuantPerChannelAffineCachemask:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      ranks: null
    scale:
      ranks: null
    zeroPoint:
      ranks: null
    out:
      ranks: null
    mask:
      ranks: null
aclnnFakeQuantPerTensorAffineCachemask:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [quantMin, quantMax, out, mask, constraints]
  parameters:
    self:
      ranks: null
    scale:
      formats: null
      noncontiguous: null
    zeroPoint:
      formats: null
      noncontiguous: null
    out:
      ranks: null
    mask:
      ranks: null
aclnnFastBatchNormBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2: yes
    atlas-a3: no
aclnnFastGelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnFastGeluBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnFastLayerNorm: null
aclnnFatreluMul:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnFlatQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      dtypes: int4, int32
      ranks: [3]
    quantScale:
      dtypes: float32
      ranks: [1]
aclnnFlatten:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [axis, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, bfloat16, float32, float16
      ranks: null
    out:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, bfloat16, float32, float16
      ranks: null
aclnnFlip:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [dims, out, constraints]
  parameters:
    self:
      ranks: null
    dims:
      dtypes: null
    out:
      same_as: null
      ranks: null
      formats: null
aclnnFloor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bfloat16
      ranks: null
      noncontiguous: yes
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bfloat16
      ranks: null
      noncontiguous: yes
aclnnFloorDivide:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
      ranks: null
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
      ranks: null
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bfloat16, complex64, complex128
      ranks: null
aclnnFloorDivides:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes: unknown
      ranks: null
    other:
      dtypes: null
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, int32, int64, int8, uint8, int16, bool, bfloat16
      ranks: null
aclnnFmodScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes: unknown
      ranks: null
    other:
      dtypes: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float64, bfloat16, float16, float32, int32, int64, int8, uint8
      ranks: null
aclnnFmodTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float64, bfloat16, float16, float32, int32, int64, int8, uint8
      ranks: null
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float64, bfloat16, float16, float32, int32, int64, int8, uint8
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float64, bfloat16, float16, float32, int32, int64, int8, uint8
      ranks: null
aclnnForeachAbs:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachAcos:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachAddList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachAddListV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachAddScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnForeachAddScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachAddScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnForeachAddcdivList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachAddcdivScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachAddcdivScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachAddcdivScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachAddcmulList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachAddcmulScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnForeachAddcmulScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachAddcmulScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    x1:
      dtypes:
        atlas-a2: float32, float16, bfloat16, int32
        atlas-a3, ascend-950: unknown
    x2:
      dtypes:
        atlas-a2: float32, float16, bfloat16, int32
        atlas-a3, ascend-950: unknown
    x3:
      dtypes:
        atlas-a2: float32, float16, bfloat16, int32
        atlas-a3, ascend-950: unknown
    out:
      dtypes:
        atlas-a2: float32, float16, bfloat16, int32
        atlas-a3, ascend-950: unknown
aclnnForeachAsin:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachAtan:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachCopy:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2: yes
    atlas-a3: no
aclnnForeachCos:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachCosh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachDivList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachDivScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachDivScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnForeachDivScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachErf:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachErfc:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachExp:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachExpm1:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachLerpList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachLerpScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnForeachLog:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachLog10:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachLog1p:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachLog2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachMaximumList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachMaximumScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachMaximumScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachMaximumScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachMinimumList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachMinimumScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachMinimumScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachMinimumScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachMulList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachMulScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  parameters:
    x:
      dtypes:
        atlas-a2: unknown
        ascend-950: float32, float16, int32, bfloat16
    scalar:
      dtypes:
        atlas-a2: unknown
        ascend-950: float32, float16, int32
    out:
      dtypes:
        atlas-a2: unknown
        ascend-950: float32, float16, int32, bfloat16
aclnnForeachMulScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  parameters:
    x:
      dtypes: float32, float16, int32, bfloat16
    scalars:
      dtypes:
        atlas-a2: float32, int64
        ascend-950: float32, int64, float64
    out:
      dtypes: float32, float16, int32, bfloat16
aclnnForeachMulScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
aclnnForeachNeg:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachNonFiniteCheckAndUnscale:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
aclnnForeachNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
aclnnForeachPowList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachPowScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachPowScalarAndTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachPowScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachPowScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachReciprocal:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachRoundOffNumber:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachRoundOffNumberV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachSigmoid:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachSign:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachSin:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachSinh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachSqrt:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
aclnnForeachSubList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachSubListV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachSubScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachSubScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachSubScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachTan:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachTanh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnForeachZeroInplace:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnFrac:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [input, out, constraints]
  parameters:
    input:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, uint8, int8, int16, int32, int64, bfloat16
      same_as: out
    out:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, uint8, int8, int16, int32, int64, bfloat16
aclnnFusedCrossEntropyLossWithMaxSum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [sumExpLogits, predictedLogits, labelSmoothing, inputOptional, weightOptional, vocabParallelLogitsOptional, lossOut, softMaxOutOptional, constraints]
  parameters:
    logitsMax:
      ranks: null
    sumExpLogits:
      ranks: null
    predictedLogits:
      ranks: null
    inputOptional:
      dtypes: unknown
      formats: ND
    weightOptional:
      dtypes: unknown
      formats: ND
    vocabParallelLogitsOptional:
      dtypes: float16, bfloat16
      ranks: null
    lossOut:
      ranks: null
      noncontiguous: null
    softMaxOutOptional:
      ranks: null
      noncontiguous: null
aclnnFusedLinearCrossEntropyLossGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: unknown
  statuses: null
  limits: [input, weight, targetMask, maskedTarget, labelSmoothing, logitsMaxOptional, sumExpLogitsOptional, softmaxOptional, inputGradOut, weightGradOut, constraints]
  parameters:
    inputGradOut:
      noncontiguous: null
    weightGradOut:
      noncontiguous: null
aclnnFusedLinearOnlineMaxSum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: unknown
aclnnFusedMatmul:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: no
    ascend-950: yes
  limits: [x1, x2, bias, fusedOpType, y, constraints]
  parameters:
    cubeMathType:
      values: [0, 3]
aclnnFusedQuantMatmul: null
aclnnFusedQuantMatmulWeightNz: null
aclnnGather:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    index:
      dtypes: unknown
      ranks: null
    out:
      ranks: null
aclnnGatherNd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: unknown
    out:
      dtypes: unknown
aclnnGatherV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, int64, int32, int16, int8, uint8, bool, float64, complex64, complex128, bfloat16
    out:
      dtypes: float32, float16, int64, int32, int16, int8, uint8, bool, float64, complex64, complex128, bfloat16
aclnnGatherV3:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    dim:
      values: [0]
    batchDims:
      values: [0]
aclnnGcd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes: unknown
      ranks: null
    other:
      dtypes: unknown
      ranks: null
    out:
      dtypes: uint8, int8, uint16, int16, int32, uint32, int64, uint64
      ranks: null
aclnnGeGlu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
    outGelu:
      dtypes: float32, float16, bfloat16
aclnnGeGluBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  parameters:
    gradOutput:
      dtypes: float32, float16, bfloat16
    self:
      dtypes: float32, float16, bfloat16
    gelu:
      dtypes: float32, float16, bfloat16
    gradInput:
      dtypes: float32, float16, bfloat16
aclnnGeGluV3:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
    outGelu:
      dtypes: float32, float16, bfloat16
aclnnGeGluV3Backward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  parameters:
    gradOutput:
      dtypes: float32, float16, bfloat16
    self:
      dtypes: float32, float16, bfloat16
    gelu:
      dtypes: float32, float16, bfloat16
    gradInput:
      dtypes: float32, float16, bfloat16
aclnnGeScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes: unknown
    other:
      dtypes: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, bfloat16, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, complex64, complex128
      ranks: null
aclnnGeTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, bfloat16, complex64, complex128
aclnnGelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnGeluBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: float32, float16, bfloat16
    self:
      dtypes: float32, float16, bfloat16
    gradInput:
      dtypes: float32, float16, bfloat16
aclnnGeluBackwardV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: float16, bfloat16, float32
    self:
      dtypes: float16, bfloat16, float32
    gradInput:
      dtypes: float16, bfloat16, float32
aclnnGeluMul:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnGeluQuant: null
aclnnGeluV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    x:
      dtypes: float32, float16, bfloat16
    y:
      dtypes: float32, float16, bfloat16
aclnnGemm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: unknown
  limits: [A, B, C, transA, transB, out, cubeMathType]
  parameters:
    A:
      dtypes: bfloat16, float16, float32
    B:
      dtypes: bfloat16, float16, float32
    C:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnGemmaRmsNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnGer:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, vec2, constraints]
  parameters:
    self:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
    vec2:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
    out:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
aclnnGlobalAveragePool:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, bfloat16
      ranks: null
    out:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, bfloat16
      ranks: null
aclnnGlobalMaxPool:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [constraints]
  parameters:
    self:
      ranks: null
    out:
      same_as: null
      ranks: null
aclnnGlu:
  source: ops-nn/activation/sigmoid/docs/aclnnGlu.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float64, float32, float16, bfloat16
      ranks: null
    out:
      dtypes: float64, float32, float16, bfloat16
      ranks: null
aclnnGluBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    gradOut:
      dtypes: float64, float32, float16, bfloat16
    self:
      dtypes: float64, float32, float16, bfloat16
    out:
      dtypes: float64, float32, float16, bfloat16
aclnnGridSampler2D:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    input:
      dtypes: float32, float16, float64
    grid:
      dtypes: float32, float16, float64
    out:
      dtypes: float32, float16, float64
aclnnGridSampler2DBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: bfloat16, float16, float32, float64
    input:
      dtypes: bfloat16, float16, float32, float64
    grid:
      dtypes: bfloat16, float16, float32, float64
    inputGrad:
      dtypes: bfloat16, float16, float32, float64
    gridGrad:
      dtypes: bfloat16, float16, float32, float64
aclnnGridSampler3D:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    input:
      dtypes: float16, float32, float64, bfloat16
    grid:
      dtypes: float16, float32, float64, bfloat16
    out:
      dtypes: float16, float32, float64, bfloat16
aclnnGridSampler3DBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: bfloat16, float16, float32, float64
    input:
      dtypes: bfloat16, float16, float32, float64
    grid:
      dtypes: bfloat16, float16, float32, float64
    inputGrad:
      dtypes: bfloat16, float16, float32, float64
    gridGrad:
      dtypes: bfloat16, float16, float32, float64
aclnnGroupNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    gamma:
      dtypes: float32, float16, bfloat16
    beta:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
    meanOut:
      dtypes: float32, float16, bfloat16
    rstdOut:
      dtypes: float32, float16, bfloat16
aclnnGroupNormBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  limits: [gradOut, input, mean, rstd, gamma, group, gradInput, gradGammaOut, gradBetaOut]
  parameters:
    gradOut:
      dtypes: float32, float16, bfloat16
    input:
      dtypes: float32, float16, bfloat16
    mean:
      dtypes: float32, float16, bfloat16
    rstd:
      dtypes: float32, float16, bfloat16
    gamma:
      dtypes: float32, float16, bfloat16
    outputMask:
      dtypes: bool
    gradInput:
      dtypes: float32, float16, bfloat16
    gradGammaOut:
      dtypes: float32, float16, bfloat16
    gradBetaOut:
      dtypes: float32, float16, bfloat16
  combinations: null
aclnnGroupNormSilu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  deterministic: unknown
  statuses: null
  limits: [self, gamma, beta, out, meanOut, rstdOut, constraints]
  parameters:
    self:
      dtypes: float16, float32, bfloat16
      ranks: null
    gamma:
      dtypes: float16, float32, bfloat16
      optional: yes
    beta:
      dtypes:
        atlas-a2: float16, float32, bfloat16
        ascend-950: unknown
      optional: yes
    out:
      dtypes: float16, float32, bfloat16
      ranks: null
      noncontiguous: yes
    meanOut:
      same_as: null
      dtypes:
        atlas-a2: unknown
        ascend-950: float16, float32, bfloat16
      ranks: null
      noncontiguous: yes
    rstdOut:
      same_as: null
      dtypes:
        atlas-a2: unknown
        ascend-950: float16, float32, bfloat16
      ranks: null
      noncontiguous: yes
aclnnGroupNormSiluQuant: null
aclnnGroupNormSiluV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  deterministic: unknown
  statuses: null
  limits: [self, gamma, beta, out, meanOut, rstdOut, constraints]
  parameters:
    self:
      dtypes: float16, float32, bfloat16
      ranks: null
    gamma:
      dtypes: float16, float32, bfloat16
      optional: yes
    beta:
      dtypes: float16, float32, bfloat16
      optional: yes
    out:
      dtypes: float16, float32, bfloat16
      ranks: null
      noncontiguous: yes
    meanOut:
      same_as: null
      dtypes:
        atlas-a2: unknown
        ascend-950: float16, float32, bfloat16
      ranks: null
      noncontiguous: yes
    rstdOut:
      same_as: null
      dtypes:
        atlas-a2: unknown
        ascend-950: float16, float32, bfloat16
      ranks: null
      noncontiguous: yes
aclnnGroupNormSwish:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [x, gamma, beta, numGroups, dataFormatOptional, eps, yOut, constraints]
  parameters:
    x:
      dtypes: float32, float16, bfloat16
      ranks: null
    gamma:
      dtypes: float32, float16, bfloat16
    beta:
      dtypes: float32, float16, bfloat16
      ranks: [1]
    dataFormatOptional:
      values: [NCHW]
    yOut:
      dtypes: float32, float16, bfloat16
      ranks: null
      noncontiguous: yes
    meanOut:
      role: output
      dtypes: float32, float16, bfloat16
      ranks: null
      noncontiguous: yes
    rstdOut:
      dtypes: float32, float16, bfloat16
      ranks: null
      noncontiguous: yes
aclnnGroupNormSwishGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    dy:
      dtypes: float32, float16, bfloat16
      ranks: null
    mean:
      dtypes: float32, float16, bfloat16
      ranks: null
    rstd:
      dtypes: float32, float16, bfloat16
      ranks: null
    x:
      same_as: null
      dtypes: float32, float16, bfloat16
      ranks: null
    gamma:
      same_as: null
      dtypes: float32, float16, bfloat16
    beta:
      same_as: gamma
      dtypes: float32, float16, bfloat16
    dxOut:
      dtypes: bfloat16, float16, float32
      ranks: null
      noncontiguous: yes
    dgammaOut:
      dtypes: bfloat16, float16, float32
      ranks: null
      noncontiguous: yes
    dbetaOut:
      dtypes: bfloat16, float16, float32
      ranks: null
      noncontiguous: yes
aclnnGroupQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnGroupedBiasAddGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    gradY:
      ranks: null
      formats: null
      noncontiguous: null
    groupIdxOptional:
      ranks: null
    out:
      ranks: null
aclnnGroupedBiasAddGradV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradY, groupIdxOptional, out, constraints]
  parameters:
    gradY:
      ranks: null
      formats: null
      noncontiguous: null
    groupIdxOptional:
      ranks: null
    groupIdxType:
      values: null
    out:
      ranks: null
      noncontiguous: yes
aclnnGroupedDynamicBlockQuant: null
aclnnGroupedDynamicMxQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: no
    ascend-950: yes
  statuses: null
  limits: [x, groupIndex, roundMode, dstType, blocksize, y, mxscale, constraints]
  parameters:
    x:
      ranks: null
    groupIndex:
      ranks: null
    y:
      ranks: null
      noncontiguous: null
    mxscale:
      ranks: null
      noncontiguous: null
aclnnGtScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, bfloat16, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, bfloat16, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, bfloat16, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, complex64, complex128
      ranks: null
aclnnGtTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, bfloat16, complex64, complex128
aclnnHansDecode: null
aclnnHansEncode: null
aclnnHardshrink:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnHardshrinkBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: bfloat16, float16, float32
    self:
      dtypes: bfloat16, float16, float32
    gradInput:
      dtypes: bfloat16, float16, float32
aclnnHardsigmoid:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, int32, bfloat16
    out:
      dtypes: float32, float16, int32, bfloat16
aclnnHardsigmoidBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: bfloat16, float16, float32
    self:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnHardswish:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnHardswishBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: bfloat16, float16, float32
    self:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnHardswishBackwardV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: bfloat16, float16, float32
    self:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnHardtanh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, clipValueMin, clipValueMax, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, bfloat16, float32, float64, int8, uint8, int16, int32, int64
        ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
      ranks: null
      same_as: out
    clipValueMin:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, bfloat16, float32, float64, int8, uint8, int16, int32, int64
        ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
    clipValueMax:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, bfloat16, float32, float64, int8, uint8, int16, int32, int64
        ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, bfloat16, float32, float64, int8, uint8, int16, int32, int64
        ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
      ranks: null
aclnnHardtanhBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    gradOutput:
      dtypes: bfloat16, float16, float32
    self:
      dtypes: bfloat16, float16, float32
    min:
      dtypes: bfloat16, float16, float32
    max:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnHeaviside:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnHistc:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnIm2col:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      dtypes: float32, float16, bfloat16
      ranks: null
    out:
      dtypes: float32, float16, bfloat16
      formats: null
  limits: [constraints]
aclnnIm2colBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [constraints]
aclnnIndex:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [indices]
  parameters:
    self:
      dtypes: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool
      ranks: 0-8
    out:
      dtypes: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool
      ranks: 0-8
aclnnIndexAdd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [dim, index, source]
aclnnIndexAddV2: null
aclnnIndexCopy:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    selfRef:
      dtypes: float32, bfloat16, float16, int32, int64, int16, int8, uint8, float64, bool, complex128, complex64
    source:
      dtypes: float32, bfloat16, float16, int32, int64, int16, int8, uint8, float64, bool, complex128, complex64
      noncontiguous: null
    outRef:
      dtypes: float32, bfloat16, float16, int32, int64, int16, int8, uint8, float64, bool, complex128, complex64
aclnnIndexFill:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
aclnnIndexFillTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnIndexPutImpl:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    selfRef:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
    values:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
aclnnIndexSelect:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, dim, index, out, constraints]
  parameters:
    self:
      dtypes: float32, float16, bfloat16, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
    index:
      noncontiguous: yes
    out:
      same_as: null
      dtypes: float32, float16, bfloat16, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
      ranks: null
aclnnInplaceAcos:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    inputRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, bfloat16, float16, float64
  limits: [inputRef, constraints]
aclnnInplaceAcosh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, complex64, complex128, bfloat16
  limits: [constraints]
aclnnInplaceAdd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    selfRef:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    other:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    alpha:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
aclnnInplaceAddRelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  parameters:
    selfRef:
      dtypes: bfloat16, float16, float32, int8, uint8, int16, int32, int64
    other:
      dtypes: bfloat16, float16, float32, int8, uint8, int16, int32, int64
    alpha:
      dtypes: bfloat16, float16, float32, int8, uint8, int16, int32, int64
aclnnInplaceAddRmsNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    x1Ref:
      dtypes: float32, float16, bfloat16
    x2Ref:
      dtypes: float32, float16, bfloat16
    gamma:
      dtypes: float32, float16, bfloat16
aclnnInplaceAddV3: null
aclnnInplaceAddbmm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: yes
  limits: [selfRef, batch1, batch2, beta, alpha, constraints]
  parameters:
    selfRef:
      dtypes: bfloat16, float16, float32
    batch1:
      dtypes: bfloat16, float16, float32
    batch2:
      dtypes: bfloat16, float16, float32
aclnnInplaceAddcdiv:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    selfRef:
      dtypes: bfloat16, float16, float32, float64, int64
    tensor1:
      dtypes: bfloat16, float16, float32, float64, int64
    tensor2:
      dtypes: bfloat16, float16, float32, float64, int64
    value:
      dtypes: bfloat16, float16, float32, float64, int64
aclnnInplaceAddcmul:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    selfRef:
      dtypes: float32, float16, float64, bfloat16, int32, int64, int8, uint8
    tensor1:
      dtypes: float32, float16, float64, bfloat16, int32, int64, int8, uint8
    tensor2:
      dtypes: float32, float16, float64, bfloat16, int32, int64, int8, uint8
    value:
      dtypes: float32, float16, float64, bfloat16, int32, int64, int8, uint8
aclnnInplaceAddmm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: no
  parameters:
    selfRef:
      dtypes: bfloat16, float16, float32
    mat1:
      dtypes: bfloat16, float16, float32
    mat2:
      dtypes: bfloat16, float16, float32
    cubeMathType:
      values: [0, 1, 2, 3]
aclnnInplaceAddr:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, vec1, vec2, betaOptional, alphaOptional, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
      ranks: [2]
    vec1:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
    vec2:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
    betaOptional:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
    alphaOptional:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
aclnnInplaceAdds:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    selfRef:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
    other:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
    alpha:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
aclnnInplaceAsin:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, bfloat16
  limits: [selfRef, constraints]
aclnnInplaceAsinh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    inputRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bfloat16, float32, float16, float64, complex64, complex128
      ranks: null
  limits: [inputRef, constraints]
aclnnInplaceAtan:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [inputRef, constraints]
  parameters:
    inputRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, bfloat16
aclnnInplaceAtan2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
aclnnInplaceAtanh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    inputRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, complex64, complex128, bfloat16
      ranks: null
  limits: [inputRef, constraints]
aclnnInplaceBaddbmm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: no
  parameters:
    selfRef:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
      ranks: [2]
    batch1:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
    batch2:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
    beta:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool
    alpha:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool
    cubeMathType:
      values: [0, 1, 2, 3]
aclnnInplaceBernoulli:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [prob, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    prob:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, bfloat16
aclnnInplaceBernoulliTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: null
  parameters:
    selfRef:
      dtypes: unknown
      ranks: null
      formats: null
      noncontiguous: null
    prob:
      dtypes: unknown
      ranks: null
      formats: null
      noncontiguous: null
aclnnInplaceBitwiseAndScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      ranks: null
aclnnInplaceBitwiseAndTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      ranks: null
    other:
      ranks: null
aclnnInplaceBitwiseAndTensorOut: null
aclnnInplaceBitwiseOrScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: bool, int8, int16, uint16, int32, int64, uint8
      ranks: null
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: bool, int8, int16, uint16, int32, int64, uint8
aclnnInplaceBitwiseOrTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      ranks: null
    other:
      ranks: null
      noncontiguous: null
aclnnInplaceBitwiseXorScalar:
  format: 1
  api: aclnnInplaceBitwiseXorScalar
  source: ops-math/math/bitwise_xor/docs/aclnnBitwiseXorScalar&aclnnInplaceBitwiseXorScalar.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: yes
  limits: [selfRef, other, constraints]
  parameters:
  - name: selfRef
    ctype: aclTensor*
    role: inout
    dtypes: bool, int8, int16, int32, int64, uint8
    formats: ND
    noncontiguous: yes
  - name: other
    ctype: aclScalar*
    role: input
    dtypes: bool, int8, int16, int32, int64, uint8
aclnnInplaceBitwiseXorTensor:
  source: ops-math/math/bitwise_xor/docs/aclnnBitwiseXorTensor&aclnnInplaceBitwiseXorTensor.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      ranks: null
    other:
      ranks: null
aclnnInplaceCeil:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, bfloat16
aclnnInplaceCelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    selfRef:
      dtypes: float32, float16, bfloat16
aclnnInplaceClampMax:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, clipValueMax, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
      ranks: null
    clipValueMax:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
aclnnInplaceClampMaxTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, max, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
      ranks: null
    max:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
      ranks: null
aclnnInplaceClampMinTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, clipValueMin, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
      ranks: null
    clipValueMin:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
      ranks: 0-8
aclnnInplaceCopy:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [selfRef, src, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, float16, float32, bool, float64, complex64, complex128, uint16, uint32, uint64, bfloat16
      ranks: null
    src:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, float16, float32, bool, float64, complex64, complex128, uint16, uint32, uint64, bfloat16
      ranks: null
aclnnInplaceCos:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    inputRef:
      dtypes: float32, float16, float64, complex64, complex128, bfloat16
aclnnInplaceCosh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float64, float16, complex64, complex128, bfloat16
      ranks: null
      formats: null
      noncontiguous: null
  limits: [constraints]
aclnnInplaceCumprod:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [input, dim, constraints]
  parameters:
    input:
      ranks: null
aclnnInplaceDiv:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    selfRef:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
        ascend-950: float32, float16, float64, complex128, complex64, bfloat16
    other:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
aclnnInplaceDivMod:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
      ranks: null
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
      ranks: null
aclnnInplaceDivMods:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes: unknown
      ranks: null
    other:
      dtypes: null
aclnnInplaceDivs:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    selfRef:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
        ascend-950: float32, float16, float64, complex128, complex64, bfloat16
    other:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
        ascend-950: float32, float16, float64, complex128, complex64, bfloat16
aclnnInplaceElu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    selfRef:
      dtypes: float32, float16, float64, bfloat16
aclnnInplaceEqScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2, atlas-a3: float16, float32, int64, int32, int8, uint8, bool, bfloat16, float64, int16, complex64, complex128
        ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
    other:
      dtypes:
        atlas-a2, atlas-a3: float16, float32, int64, int32, int8, uint8, bool, bfloat16, float64, int16, complex64, complex128
        ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
aclnnInplaceEqTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2, atlas-a3: float16, float32, int64, int32, int8, uint8, bool, bfloat16, float64, int16, complex64, complex128
        ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
    other:
      dtypes:
        atlas-a2, atlas-a3: float16, float32, int64, int32, int8, uint8, bool, bfloat16, float64, int16, complex64, complex128
        ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
aclnnInplaceErf:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float64, float32, float16, bfloat16
  limits: [selfRef, constraints]
aclnnInplaceErfc:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float64, float32, float16, bfloat16
      ranks: null
  limits: [constraints]
aclnnInplaceErfinv:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    selfRef:
      dtypes: float32, float16, bfloat16
aclnnInplaceExp:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnInplaceExp2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    selfRef:
      dtypes: float32, float16, bfloat16, float64
aclnnInplaceExpm1:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
  limits: [constraints]
aclnnInplaceFillDiagonal:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [fillValue, wrap, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, bool
aclnnInplaceFillScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, value, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, uint8, int8, int16, int32, int64, float64, complex64, complex128, bool, bfloat16
      ranks: null
    value:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, uint8, int8, int16, int32, int64, float64, complex64, complex128, bool, bfloat16
aclnnInplaceFillTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, uint8, int8, int16, int32, int64, float64, complex64, complex128, bool, bfloat16
      ranks: null
    value:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, uint8, int8, int16, int32, int64, float64, complex64, complex128, bool, bfloat16
      formats: ND
  limits: [selfRef, value, constraints]
aclnnInplaceFloor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bfloat16
      ranks: null
      noncontiguous: yes
  limits: [selfRef, constraints]
aclnnInplaceFloorDivide:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
      ranks: null
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
      ranks: null
aclnnInplaceFloorDivides:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes: unknown
      ranks: null
    other:
      dtypes: null
aclnnInplaceFmodScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      dtypes: unknown
      ranks: null
    other:
      dtypes: null
  limits: [selfRef, other, constraints]
aclnnInplaceFmodTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float64, bfloat16, float16, float32, int32, int64, int8, uint8
      ranks: null
      noncontiguous: yes
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float64, bfloat16, float16, float32, int32, int64, int8, uint8
      ranks: null
      noncontiguous: yes
  limits: [selfRef, other, constraints]
aclnnInplaceFrac:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    inputRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32, uint8, int8, int16, int32, int64, bfloat16
  limits: [constraints]
aclnnInplaceGeScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes: unknown
    other:
      dtypes: null
aclnnInplaceGeTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, bfloat16
      ranks: null
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, bfloat16
      ranks: null
aclnnInplaceGtScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, bfloat16, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, bfloat16, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
aclnnInplaceGtTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, bfloat16
      ranks: null
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, float16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, bfloat16
      ranks: null
aclnnInplaceHardsigmoid:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, int32, bfloat16
aclnnInplaceHardswish:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnInplaceHardtanh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [clipValueMin, clipValueMax, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16
        atlas-a3, ascend-950: unknown
      formats: ND
      noncontiguous: yes
    clipValueMin:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, bfloat16, float32, float64, int8, uint8, int16, int32, int64
        ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
    clipValueMax:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, bfloat16, float32, float64, int8, uint8, int16, int32, int64
        ascend-950: float16, float32, float64, int8, uint8, int16, int32, int64, bfloat16, bool
aclnnInplaceIndexCopy:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    selfRef:
      dtypes: float32, bfloat16, float16, int32, int64, int16, int8, uint8, float64, bool, complex128, complex64
    source:
      dtypes: float32, bfloat16, float16, int32, int64, int16, int8, uint8, float64, bool, complex128, complex64
      noncontiguous: null
aclnnInplaceIndexFill:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
aclnnInplaceIndexFillTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnInplaceLeScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int8, uint8, int16, int32, int64, float16, uint16, bfloat16, float32, float64, bool
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int8, uint8, int16, int32, int64, float16, uint16, bfloat16, float32, float64, bool
aclnnInplaceLeTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int8, uint8, int16, int32, int64, float16, uint16, bfloat16, float32, float64, bool
      ranks: null
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int8, uint8, int16, int32, int64, float16, uint16, bfloat16, float32, float64, bool
      ranks: null
aclnnInplaceLeakyRelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    selfRef:
      dtypes: float32, float16, bfloat16, float64
aclnnInplaceLerp:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, end, weight, constraints]
  parameters:
    selfRef:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: null
    end:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: null
    weight:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: null
aclnnInplaceLerps:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, end, weight, constraints]
  parameters:
    selfRef:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: null
    end:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: null
aclnnInplaceLog:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, complex64, complex128, bfloat16
  limits: [constraints]
aclnnInplaceLog10:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, complex64, complex128, float32, float16, bfloat16
      ranks: null
  limits: [constraints]
aclnnInplaceLog1p:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes: float32, float16, float64, bfloat16
  limits: [selfRef, constraints]
aclnnInplaceLog2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: bfloat16, float32, float16, float64, complex64, complex128
  limits: [constraints]
aclnnInplaceLogicalAnd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128, bfloat16
      ranks: null
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128, bfloat16
      ranks: null
aclnnInplaceLogicalNot:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic: yes
  statuses: null
  parameters:
    selfRef:
      dtypes: bool, uint8, int8, int16, int32, int64, float32, float16, float64, bfloat16
      ranks: null
  limits: [selfRef, constraints]
aclnnInplaceLogicalOr:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128, bfloat16
    other:
      dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128, bfloat16
aclnnInplaceLtScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, bfloat16
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, bfloat16
aclnnInplaceLtTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, int32, int64, int16, int8, uint8, float64, uint16, uint32, uint64, bool, bfloat16
      ranks: null
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, int32, int64, int16, int8, uint8, float64, uint16, uint32, uint64, bool, bfloat16
      formats: ND
      noncontiguous: yes
aclnnInplaceMaskedFillScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    selfRef:
      dtypes: bool, int8, int32, int64, float32, float16, bfloat16
    value:
      dtypes: bool, int8, int32, int64, float32, float16, bfloat16
aclnnInplaceMaskedFillTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    selfRef:
      dtypes: bool, int8, int32, int64, float32, float16, bfloat16
    value:
      dtypes: bool, int8, int32, int64, float32, float16, bfloat16
aclnnInplaceMaskedScatter:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnInplaceMish:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    selfRef:
      dtypes: float16, float32, bfloat16
aclnnInplaceMul:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
aclnnInplaceMuls:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
      ranks: null
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
aclnnInplaceNanToNum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      ranks: null
  limits: [constraints]
aclnnInplaceNeScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
  limits: [selfRef, other, constraints]
aclnnInplaceNeTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
        atlas-a3: unknown
    other:
      dtypes:
        atlas-a2, ascend-950: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128, uint64
        atlas-a3: unknown
  limits: [selfRef, other, constraints]
aclnnInplaceNeg:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: int8, int32, int64, float16, bfloat16, float32, float64, complex64, complex128
      ranks: null
  limits: [constraints]
aclnnInplaceNormal:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16, float64
  limits: [constraints]
aclnnInplaceNormalTensor: null
aclnnInplaceOne:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, int8, int16, int32, int64, uint8, bool, float64, bfloat16
      ranks: null
  limits: [constraints]
aclnnInplacePowTensorScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, exponent, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, int8, uint8, complex64, complex128, int16, bfloat16
      noncontiguous: null
    exponent:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, int8, uint8, complex64, complex128, int16, bfloat16
aclnnInplacePowTensorTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, int8, uint8, complex64, complex128, int16, bfloat16
    exponent:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, bool, int8, uint8, complex64, complex128, int16, bfloat16
aclnnInplacePut:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [index, source, constraints]
  parameters:
    selfRef:
      same_as: null
      dtypes: unknown
      formats: null
      noncontiguous: null
    source:
      dtypes: unknown
aclnnInplaceQuantScatter:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      ranks: 3-8
    indices:
      ranks: null
    updates:
      dtypes:
        atlas-a2, atlas-a3: bfloat16, float16
        ascend-950: unknown
      ranks: null
    quantScales:
      dtypes:
        atlas-a2, atlas-a3: bfloat16, float32
        ascend-950: unknown
      ranks: 1-8
    quantZeroPoints:
      dtypes:
        atlas-a2, atlas-a3: bfloat16, int32
        ascend-950: unknown
      ranks: 1-8
    axis:
      values: null
  combinations:
    atlas-a2, atlas-a3:
    - {selfRef: int8, indices: int32, updates: bfloat16, quantScales: bfloat16, quantZeroPoints: bfloat16}
    - {selfRef: int8, indices: int64, updates: bfloat16, quantScales: bfloat16, quantZeroPoints: bfloat16}
    - {selfRef: int8, indices: int32, updates: float16, quantScales: float32, quantZeroPoints: int32}
    - {selfRef: int8, indices: int64, updates: float16, quantScales: float32, quantZeroPoints: int32}
aclnnInplaceQuantScatterV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: no
    ascend-950: yes
  statuses: null
  limits: [indices, updates, quantScales, quantZeroPoints, axis, roundMode, constraints]
  parameters:
    indices:
      ranks: null
    updates:
      ranks: null
    quantZeroPoints:
      optional: yes
    reduction:
      values: null
aclnnInplaceRReluWithNoise:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  parameters:
    self:
      dtypes: bfloat16, float16, float32
    noise:
      dtypes: bfloat16, float16, float32
    lower:
      dtypes: bfloat16, float16, float32
    upper:
      dtypes: bfloat16, float16, float32
aclnnInplaceRandom:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [selfRef, from, to, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bfloat16, float16, float32, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
aclnnInplaceRandomTensor: null
aclnnInplaceReciprocal:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, complex64, complex128, float32, float16, bfloat16
      ranks: null
  limits: [constraints]
aclnnInplaceRelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    selfRef:
      dtypes: float32, float16, int8, int32, int64, bfloat16, uint8
aclnnInplaceRemainderTensorScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int32, int64, float16, float32, float64, bfloat16
      ranks: null
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int32, int64, float16, float32, float64, bfloat16
aclnnInplaceRemainderTensorTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int32, int64, float16, float32, float64, bfloat16
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int32, int64, float16, float32, float64, bfloat16
aclnnInplaceRenorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    selfRef:
      dtypes: float32, float16, bfloat16
aclnnInplaceRound:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, constraints]
  parameters:
    selfRef:
      dtypes: bfloat16, float16, float32, float64, int32, int64
      ranks: null
      noncontiguous: null
aclnnInplaceRoundDecimals:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, decimals, constraints]
  parameters:
    selfRef:
      dtypes: float32, bfloat16, float16, float64, int32, int64
aclnnInplaceRsqrt:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, float64, complex64, complex128, bfloat16
        ascend-950: unknown
  limits: [selfRef, constraints]
aclnnInplaceScatter:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [selfRef, dim, index, src, constraints]
  parameters:
    src:
      same_as: null
    reduce:
      values: null
aclnnInplaceScatterUpdate:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    data:
      dtypes: int8, float16, float32, int32, bfloat16
      ranks: null
    indices:
      ranks: null
    updates:
      dtypes: int8, float16, float32, int32, bfloat16
      ranks: null
aclnnInplaceScatterValue:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    selfRef:
      dtypes: uint8, int8, int16, int32, int64, bool, float16, float32, float64, complex64, complex128, bfloat16
aclnnInplaceSelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    selfRef:
      dtypes: float32, float16, int32, int8, bfloat16
aclnnInplaceSigmoid:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    selfRef:
      dtypes: float32, float16, float64, complex64, complex128, bfloat16
aclnnInplaceSin:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, constraints]
  parameters:
    selfRef:
      dtypes: float32, float16, float64, complex64, complex128, bfloat16
aclnnInplaceSinc:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  statuses: null
  parameters:
    selfRef:
      dtypes: float32, float16, float64, bfloat16
aclnnInplaceSinh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      dtypes: float16, float32, float64, complex64, complex128, bfloat16
      ranks: null
  limits: [constraints]
aclnnInplaceSqrt:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      dtypes: float32, float16, float64, complex64, complex128, bfloat16
      ranks: null
      noncontiguous: null
  limits: [self, constraints]
aclnnInplaceSub:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, alpha, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    alpha:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
aclnnInplaceSubs:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [selfRef, other, alpha, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    alpha:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
aclnnInplaceTan:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, complex64, complex128, bfloat16
      ranks: null
  limits: [constraints]
aclnnInplaceTanh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, bfloat16
      ranks: null
  limits: [constraints]
aclnnInplaceThreshold:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [threshold, value]
  parameters:
    selfRef:
      dtypes: bfloat16, float16, float32, int32, int8, uint8, int16, int64
      ranks: 0-8
      noncontiguous: yes
    threshold:
      dtypes: bfloat16, float16, float32, int32, int8, uint8, int16, int64
    value:
      dtypes: bfloat16, float16, float32, int32, int8, uint8, int16, int64
aclnnInplaceTril:
  parameters:
    selfRef:
      dtypes: float64, float32, float16, int16, int32, int64, int8, uint16, uint32, uint64, uint8, bool, bfloat16, complex32, complex64
aclnnInplaceTriu:
  parameters:
    selfRef:
      dtypes: uint64, int64, uint32, int32, uint16, int16, uint8, int8, float16, float32, float64, bool, bfloat16
      ranks: null
aclnnInplaceTrunc:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
  limits: [constraints]
aclnnInplaceUniform:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [from, to, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bfloat16, float16, float32, int32, int64, int16, int8, uint8, float64
aclnnInplaceUniformTensor: null
aclnnInplaceXLogYScalarOther:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, bfloat16
aclnnInplaceXLogYTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, bfloat16
aclnnInplaceZero:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    selfRef:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int8, int32, int64, uint8, float16, float32, bool, float64, int16, uint16, complex128, complex64, bfloat16
  limits: [constraints]
aclnnInstanceNorm: null
aclnnInverse:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes: float32, float64, complex64, complex128, float16
      ranks: null
    out:
      same_as: null
      dtypes: float32, float64, complex64, complex128, float16
      ranks: null
aclnnIou:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [bBoxes, gtBoxes, aligned, constraints]
  parameters:
    bBoxes:
      dtypes: float32, float16, bfloat16
      ranks: null
    gtBoxes:
      dtypes: float32, float16, bfloat16
      ranks: null
    mode:
      values: [String, iou, iof]
    overlap:
      dtypes: float32, float16, bfloat16
      ranks: null
aclnnIsClose:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
  - name: self
    ctype: aclTensor*
    role: input
    same_as: other
    dtypes: float32, float16, int32, bfloat16
    formats: ND
    noncontiguous: yes
  - name: other
    ctype: aclTensor*
    role: input
    same_as: self
    dtypes: float32, float16, int32, bfloat16
    formats: ND
    noncontiguous: yes
  - name: rtol
    ctype: double
    role: input
  - name: atol
    ctype: double
    role: input
  - name: equal_nan
    ctype: bool
    role: input
  - name: out
    ctype: aclTensor*
    role: output
    dtypes: bool
    formats: ND
    noncontiguous: yes
aclnnIsFinite:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, bfloat16, float64, int64, int32, int16, int8, uint8, bool
      ranks: null
    out:
      ranks: null
aclnnIsInScalarTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  statuses: null
  limits: [element, testElements, constraints]
  parameters:
    element:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int8, int16, int32, int64, uint8, bfloat16
    testElements:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int8, int16, int32, int64, uint8, bfloat16
      ranks: null
    out:
      ranks: null
aclnnIsInTensorScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [element, testElement, invert, out, constraints]
  parameters:
    element:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, bfloat16, float16, int32, int64, int16, int8, uint8, float64
    testElement:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, bfloat16, float16, int32, int64, int16, int8, uint8, float64
    out:
      ranks: null
aclnnIsInf:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnIsNegInf:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, bfloat16, int32, int64, int16, int8, uint8, bool
      ranks: null
    out:
      ranks: null
aclnnIsPosInf:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, bfloat16, int32, int64, int16, int8, uint8, bool
      ranks: null
    out:
      ranks: null
aclnnKlDiv:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, target, reduction, out, constraints]
  parameters:
    self:
      dtypes: unknown
      ranks: null
    target:
      dtypes: unknown
      ranks: null
    reduction:
      values: null
    out:
      dtypes: unknown
      ranks: null
      noncontiguous: null
aclnnKlDivBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [gradOutput, target, constraints]
  parameters:
    gradOutput:
      ranks: null
    self:
      ranks: null
    target:
      ranks: null
    reduction:
      values: null
    out:
      same_as: null
      ranks: null
      formats: null
aclnnKlDivTargetBackward: null
aclnnKthvalue:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [k, dim, keepdim, valuesOut, indicesOut, constraints]
  parameters:
    self:
      dtypes: bfloat16, float16, float32, int8, int16, int32, int64, uint8
      ranks: null
    valuesOut:
      dtypes: bfloat16, float16, float32, int8, int16, int32, int64, uint8
      ranks: null
    indicesOut:
      ranks: null
aclnnL1Loss:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      dtypes: bfloat16, float16, float32, int64
      ranks: 0-8
    target:
      dtypes: bfloat16, float16, float32, int64
      ranks: 0-8
    out:
      dtypes: bfloat16, float16, float32, int64, complex64, complex128
      ranks: null
      formats: ND
aclnnL1LossBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [gradOutput, self, target, gradInput, constraints]
  parameters:
    gradOutput:
      dtypes: bfloat16, float16, float32
      ranks: null
    self:
      dtypes: bfloat16, float16, float32
      ranks: null
    target:
      dtypes: bfloat16, float16, float32
      ranks: null
    gradInput:
      dtypes: bfloat16, float16, float32
      ranks: null
aclnnLSTM: null
aclnnLayerNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    input:
      dtypes: float32, float16, bfloat16
    weightOptional:
      dtypes: float32, float16, bfloat16
    biasOptional:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
    meanOutOptional:
      dtypes: float32, float16, bfloat16
    rstdOutOptional:
      dtypes: float32, float16, bfloat16
aclnnLayerNormBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    gradOut:
      dtypes: float32, float16, bfloat16
      ranks: null
    input:
      dtypes: float32, float16, bfloat16
      ranks: null
    mean:
      dtypes: float32, float16, bfloat16
      ranks: null
    rstd:
      dtypes: float32, float16, bfloat16
      ranks: null
    weightOptional:
      dtypes: float32, float16, bfloat16
      ranks: null
    biasOptional:
      dtypes: float32, float16, bfloat16
      ranks: null
    outputMask:
      dtypes: bool
    gradInputOut:
      dtypes: float32, float16, bfloat16
      ranks: null
    gradWeightOut:
      dtypes: float32, float16, bfloat16
      ranks: null
    gradBiasOut:
      dtypes: float32, float16, bfloat16
      ranks: null
aclnnLayerNormQuant: null
aclnnLayerNormWithImplMode:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    input:
      dtypes: float32, float16, bfloat16
    weightOptional:
      dtypes: float32, float16, bfloat16
    biasOptional:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
    meanOutOptional:
      dtypes: float32, float16, bfloat16
    rstdOutOptional:
      dtypes: float32, float16, bfloat16
aclnnLeScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int8, uint8, int16, int32, int64, float16, uint16, bfloat16, float32, float64, bool
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int8, uint8, int16, int32, int64, float16, uint16, bfloat16, float32, float64, bool
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, int32, int64, float16, int16, int8, uint8, float64, uint32, uint64, bool, uint16, complex64, complex128, bfloat16
      ranks: null
aclnnLeTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int8, uint8, int16, int32, int64, float16, uint16, bfloat16, float32, float64, bool
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int8, uint8, int16, int32, int64, float16, uint16, bfloat16, float32, float64, bool
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, int32, int64, float16, int16, int8, uint8, float64, uint32, uint64, bool, uint16, complex64, complex128, bfloat16
aclnnLeakyRelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16, float64
    negativeSlope:
      dtypes: float32
    out:
      dtypes: float32, float16, bfloat16, float64
aclnnLeakyReluBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    gradOutput:
      dtypes: float32, float16, bfloat16, float64
    self:
      dtypes: float32, float16, bfloat16, float64
    negativeSlope:
      dtypes: float32, float16, float64, int32, int64, int8, bool, int16, uint8, bfloat16
    out:
      dtypes: float32, float16, bfloat16, float64
aclnnLeftShift: null
aclnnLeftShifts: null
aclnnLerp:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, end, weight, out, constraints]
  parameters:
    self:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: null
    end:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: null
    weight:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: null
    out:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: null
aclnnLerps:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, end, weight, out, constraints]
  parameters:
    self:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: null
    end:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: null
    out:
      dtypes: bfloat16, float16, float32, float64
      ranks: null
aclnnLgamma:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    self:
      ranks: null
    out:
      ranks: null
aclnnLinalgCholesky:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnLinalgCross:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, other, dim, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, float16, bfloat16, float32, float64, complex64, complex128
      ranks: null
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, float16, bfloat16, float32, float64, complex64, complex128
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, int16, int32, int64, uint8, float16, bfloat16, float32, float64, complex64, complex128
aclnnLinalgQr:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, mode, Q, R, constraints]
  parameters:
    self:
      ranks: null
aclnnLinalgVectorNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [dims, dtype, out, constraints]
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    dtype:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnLinspace:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [start, end, steps, out, constraints]
  parameters:
    start:
      dtypes: float16, bfloat16, float32, float64, uint8, int8, int16, int32, bool
    end:
      dtypes: float16, bfloat16, float32, float64, uint8, int8, int16, int32, bool
    out:
      dtypes: float16, bfloat16, float32, float64, uint8, int8, int16, int32
      ranks: null
aclnnLog:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: bool, int64, int32, int16, int8, uint8, float32, float16, float64, complex64, complex128, bfloat16
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, complex64, complex128, bfloat16
aclnnLog10:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, complex64, complex128, bool, int8, int16, int32, int64, uint8, float32, float16, bfloat16
      ranks: null
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, bfloat16, complex64, complex128
      ranks: null
      noncontiguous: null
aclnnLog1p:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
    out:
      dtypes: float32, float16, float64, bfloat16
      ranks: null
aclnnLog2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int8, int16, int32, int64, uint8, bool, bfloat16, float32, float16, float64, complex64, complex128
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: bfloat16, float32, float16, float64, complex64, complex128
aclnnLogAddExp:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, bfloat16
aclnnLogAddExp2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, bfloat16
aclnnLogSigmoid:
  source: ops-nn/activation/logsigmoid/docs/aclnnLogSigmoid.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnLogSigmoidBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: float32, float16, bfloat16
    self:
      dtypes: float32, float16, bfloat16
    buffer:
      dtypes: float32, float16, bfloat16
    gradInput:
      dtypes: float32, float16, bfloat16
aclnnLogSigmoidForward:
  source: ops-nn/activation/logsigmoid/docs/aclnnLogSigmoidForward.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnLogSoftmax:
  source: ops-nn/activation/logsoftmax_v2/docs/aclnnLogSoftmax.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float16, float32, float64, bfloat16
    out:
      dtypes: float16, float32, float64, bfloat16
aclnnLogSoftmaxBackward:
  source: ops-nn/activation/logsoftmax_grad/docs/aclnnLogSoftmaxBackward.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [output, dim, out]
  parameters:
    gradOutput:
      dtypes: float16, float32, bfloat16
    output:
      dtypes: float16, float32, bfloat16
    out:
      dtypes: float16, float32, bfloat16
aclnnLogSpace: null
aclnnLogSumExp:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, dim, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16, int32, int64, int16, int8, uint8, bool
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
aclnnLogdet:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      ranks: null
      noncontiguous: null
aclnnLogicalAnd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128, bfloat16
aclnnLogicalNot:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: bool, uint8, int8, int16, int32, int64, float32, float16, float64, bfloat16
      ranks: null
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: bool, uint8, int8, int16, int32, int64, float32, float16, float64, bfloat16
      ranks: null
aclnnLogicalOr:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
    other:
      dtypes: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
    out:
      dtypes: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
aclnnLogicalXor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
      ranks: null
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
      ranks: null
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
      ranks: null
aclnnLogit:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnLogitGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnLstmBackward: null
aclnnLtScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float32, float16, bfloat16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float32, float16, bfloat16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float32, float16, bfloat16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, complex64, complex128
      ranks: null
aclnnLtTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, bfloat16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, float64, bool
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, bfloat16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, float64, bool
      ranks: 0-8
      formats: ND
      noncontiguous: yes
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, bfloat16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, float64, bool, complex64, complex128
aclnnMaskedScale:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: no
    ascend-950: yes
  statuses: null
  limits: [mask, y, constraints]
aclnnMaskedSelect:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2, atlas-a3: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, bool
        ascend-950: bfloat16, float16, float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool
      ranks: null
    mask:
      ranks: null
    out:
      dtypes:
        atlas-a2, atlas-a3: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, bool
        ascend-950: bfloat16, float16, float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool
      ranks: [1]
aclnnMaskedSoftmaxWithRelPosBias:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    x:
      dtypes: float32, float16, bfloat16
    attenMaskOptional:
      dtypes: float32, float16, bfloat16
    relativePosBias:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnMatmul:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: yes
  parameters:
    self:
      dtypes: bfloat16, float16, float32
    mat2:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnMatmulCompress: null
aclnnMatmulWeightNz:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: no
  parameters:
    mat2:
      dtypes: bfloat16, float16
      noncontiguous: yes
    out:
      dtypes: bfloat16, float16
aclnnMax:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
  limits: [constraints]
aclnnMaxDim:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [dim, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, int64, bool, bfloat16
        ascend-950: float32, float16, int64, bool, bfloat16, int32
      ranks: null
    out:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, int64, bool, bfloat16
        ascend-950: float32, float16, int64, bool, bfloat16, int32
    indices:
      dtypes: bool, float32, float16, int8, int16, uint16, uint8, int32, int64, uint32, uint64, float64, complex64, complex128, bfloat16
aclnnMaxN:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [tensors, out, constraints]
  parameters:
    tensors:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, int8, int32, int64, bfloat16
        ascend-950: float16, float32, int8, uint8, int32, int64, bfloat16
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, int8, int32, int64, bfloat16
        ascend-950: float16, float32, int8, uint8, int32, int64, bfloat16
      ranks: null
aclnnMaxPool:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, kernelShape, strides, autoPad, pads, dilations, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, atlas-a3: float16, float32
        ascend-950: float16, float32, bfloat16, int32, int64, uint8, int16, int8, uint16
      ranks: null
    kernelShape:
      dtypes: null
    strides:
      dtypes: null
    pads:
      dtypes: null
    dilations:
      dtypes: null
    out:
      dtypes:
        atlas-a2, atlas-a3: float16, float32
        ascend-950: float16, float32, bfloat16, int32, int64, uint8, int16, int8, uint16
      ranks: null
      formats: null
      noncontiguous: null
aclnnMaxPool2dWithIndices:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, kernelSize, stride, padding, dilation, out, indices, constraints]
  parameters:
    self:
      ranks: null
      formats: null
    out:
      ranks: null
      formats: null
      noncontiguous: null
    indices:
      ranks: null
      formats: null
      noncontiguous: null
aclnnMaxPool2dWithIndicesBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, indices, kernelSize, stride, padding, dilation, gradInput, constraints]
  parameters:
    gradOutput:
      dtypes: float32
      formats: null
    self:
      dtypes: float32
      formats: null
    indices:
      dtypes: int32
      formats: null
      noncontiguous: null
    kernelSize:
      dtypes: null
    stride:
      dtypes: null
    padding:
      dtypes: null
    dilation:
      dtypes: null
    gradInput:
      dtypes: float32
      formats: null
      noncontiguous: null
aclnnMaxPool2dWithMask:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, kernelSize, padding, dilation, ceilMode, out, indices, constraints]
  parameters:
    self:
      dtypes: float32, float16, bfloat16
      ranks: null
      formats: null
    out:
      dtypes: float32, float16, bfloat16
      ranks: null
      formats: null
      noncontiguous: null
    indices:
      ranks: null
      formats: null
      noncontiguous: no
aclnnMaxPool2dWithMaskBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, self, indices, kernelSize, stride, padding, dilation, gradInput, constraints]
  parameters:
    gradOutput:
      ranks: null
    self:
      ranks: null
    indices:
      ranks: null
      noncontiguous: null
    kernelSize:
      dtypes: null
    stride:
      dtypes: null
    padding:
      dtypes: null
    dilation:
      dtypes: null
    gradInput:
      dtypes: float32, float16, bfloat16
      ranks: null
      noncontiguous: null
aclnnMaxPool3dWithArgmax:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [kernelSize, stride, padding, dilation, out, indices, constraints]
  parameters:
    self:
      ranks: null
      formats: ND
    kernelSize:
      dtypes: null
    stride:
      dtypes: null
    padding:
      dtypes: null
    dilation:
      dtypes: null
    out:
      dtypes: float32, float16, bfloat16
      ranks: null
      formats: ND
      noncontiguous: null
    indices:
      dtypes: int32
      ranks: null
      formats: ND
      noncontiguous: null
aclnnMaxPool3dWithArgmaxBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, self, indices, dilation, gradInput, constraints]
  parameters:
    gradOutput:
      ranks: null
    self:
      ranks: null
    indices:
      dtypes: int32
      ranks: null
      formats: NCDHW
      noncontiguous: null
    kernelSize:
      dtypes: null
    stride:
      dtypes: null
    padding:
      dtypes: null
    dilation:
      dtypes: null
    gradInput:
      dtypes: float32, float16, bfloat16
      ranks: null
      formats: NCDHW
      noncontiguous: null
aclnnMaxUnpool2d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, indices, outputSize, constraints]
aclnnMaxUnpool2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, self, indices, outputSize, out, constraints]
  parameters:
    gradOutput:
      ranks: null
    self:
      ranks: null
    indices:
      ranks: null
    out:
      ranks: null
aclnnMaxUnpool3d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, indices, outputSize, stride, padding, constraints]
aclnnMaxUnpool3dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, indices, out, constraints]
  parameters:
    indices:
      ranks: null
    out:
      ranks: null
      noncontiguous: null
aclnnMaxV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, int8, int16, int32, int64, uint8, float64, bool, bfloat16
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, int8, int16, int32, int64, uint8, float64, bool, bfloat16
      ranks: null
aclnnMaximum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
      ranks: null
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
      ranks: null
aclnnMean:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, dtype, constraints]
  parameters:
    self:
      dtypes: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, complex64, complex128
      ranks: null
    dtype:
      dtypes: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, complex64, complex128
    out:
      dtypes: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, complex64, complex128
      ranks: null
aclnnMeanV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, dim, noopWithEmptyAxes, out, constraints]
  parameters:
    self:
      dtypes: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, complex64, complex128
      ranks: null
    out:
      same_as: null
      dtypes: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, complex64, complex128
      ranks: null
aclnnMedian:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      same_as: valuesOut
aclnnMedianDim:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [keepDim, valuesOut, indicesOut, constraints]
  parameters:
    self:
      dtypes: float32, float16, uint8, int8, int16, int32, int64, bfloat16
    valuesOut:
      dtypes: float32, float16, uint8, int8, int16, int32, int64, bfloat16
aclnnMin:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    out:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
      ranks: null
  limits: [constraints]
aclnnMinDim:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [dim, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, int64, bool, bfloat16
        ascend-950: float32, float16, int64, bool, bfloat16, int32
      ranks: null
    out:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, int64, bool, bfloat16
        ascend-950: float32, float16, int64, bool, bfloat16, int32
aclnnMinN:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [tensors, out, constraints]
  parameters:
    tensors:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, int8, int32, int64, bfloat16
        ascend-950: float16, float32, int8, uint8, int32, int64, bfloat16
      ranks: null
    out:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, int8, int32, int64, bfloat16
        ascend-950: float16, float32, int8, uint8, int32, int64, bfloat16
aclnnMinimum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
aclnnMish:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float16, float32, bfloat16
    out:
      dtypes: float16, float32, bfloat16
aclnnMishBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: bfloat16, float16, float32
    self:
      dtypes: bfloat16, float16, float32
    gradInput:
      dtypes: bfloat16, float16, float32
aclnnMm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: no
  parameters:
    self:
      dtypes: bfloat16, float16, float32
    mat2:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnModulate:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnMrgbaCustom:
  source: ops-cv/objdetect/mrgba_custom/doc/aclnnMrgbaCustom.md
  statuses: null
  parameters:
    rgb:
      noncontiguous: null
    alpha:
      noncontiguous: null
  limits: [rgb, alpha, out, constraints]
aclnnMseLoss:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, target, out, constraints]
  parameters:
    self:
      dtypes: bfloat16, float16, float32
      ranks: 0-8
    target:
      dtypes: bfloat16, float16, float32
      ranks: 0-8
    out:
      dtypes: bfloat16, float16, float32
      formats: ND
aclnnMseLossBackward:
  source: ops-nn/loss/mse_loss_grad/docs/aclnnMseLossBackward.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: unknown
    ascend-950: yes
  deterministic: unknown
  statuses: null
  limits: [gradOutput, self, target, out, constraints]
  parameters:
    gradOutput:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: 0-8
    self:
      dtypes: bfloat16, float16, float32
      ranks: 0-8
    target:
      same_as: null
      dtypes: bfloat16, float16, float32
      ranks: 0-8
    out:
      dtypes: bfloat16, float16, float32
      ranks: null
aclnnMseLossOut:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, target, out, constraints]
  parameters:
    self:
      dtypes: bfloat16, float16, float32
    target:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnMul:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
aclnnMuls:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    out:
      same_as: null
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
      ranks: null
aclnnMultiScaleDeformableAttentionGrad:
  parameters:
    gradOutput:
      ranks: [4]
aclnnMultiScaleDeformableAttnFunction:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    value:
      dtypes: float32, float16, bfloat16
    location:
      dtypes: float32, float16, bfloat16
    attnWeight:
      dtypes: float32, float16, bfloat16
    output:
      dtypes: float32, float16, bfloat16
aclnnMultilabelMarginLoss:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, target, out, isTarget, constraints]
  parameters:
    self:
      dtypes: bfloat16, float16, float32
      ranks: null
    target:
      dtypes: int64, int32
      ranks: null
    out:
      dtypes: bfloat16, float16, float32
      ranks: null
    isTarget:
      dtypes: bfloat16, float16, float32
      ranks: null
aclnnMultinomial:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, numsamples, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bfloat16, float16, float32, float64
aclnnMultinomialTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, numsamples, out, constraints]
  parameters:
    seedTensor:
      ranks: null
    offsetTensor:
      ranks: null
aclnnMv:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: unknown
  parameters:
    self:
      dtypes: float32, float16
    vec:
      dtypes: float32, float16
    out:
      dtypes: float32, float16
aclnnNLLLoss:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    weight:
      same_as: self
    out:
      same_as: self
    totalWeightOut:
      same_as: self
aclnnNLLLoss2d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      ranks: null
    target:
      ranks: null
aclnnNLLLoss2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnNLLLossBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
aclnnNanMedian:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      dtypes: float32, float16, bfloat16, uint8, int8, int16, int32, int64
    out:
      dtypes: float32, float16, bfloat16, uint8, int8, int16, int32, int64
      ranks: null
aclnnNanMedianDim:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: yes
  statuses: null
  limits: [dim, valuesOut, indicesOut, constraints]
  parameters:
    self:
      dtypes: float32, float16, uint8, int8, int16, int32, int64, bfloat16
    valuesOut:
      dtypes: float32, float16, uint8, int8, int16, int32, int64, bfloat16
      formats: null
      noncontiguous: null
      same_as: self
aclnnNanToNum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    self:
      ranks: null
    out:
      ranks: null
      noncontiguous: null
aclnnNeScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
      ranks: null
aclnnNeTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float16, float32, bfloat16, int64, int32, int8, uint8, bool, int16, complex64, complex128
aclnnNeg:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: int8, int32, int64, float16, bfloat16, float32, float64, complex64, complex128
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: int8, int32, int64, float16, bfloat16, float32, float64, complex64, complex128
      ranks: null
      noncontiguous: null
aclnnNonMaxSuppression:
  parameters:
    boxes:
      ranks: null
    scores:
      ranks: null
aclnnNonzero:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
        ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16, uint16, uint32, uint64
aclnnNonzeroV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      dtypes: float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, float16, bool, bfloat16
aclnnNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [dim, out, constraints]
  parameters:
    dim:
      dtypes: null
aclnnNormalFloatFloat: null
aclnnNormalFloatTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    out:
      dtypes: float32, float16, float64
  limits: [std, out, constraints]
aclnnNormalTensorFloat:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [mean, out, constraints]
aclnnNormalTensorTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [mean, std, out, constraints]
  parameters:
    out:
      dtypes: float32, float16, float64
      ranks: null
aclnnNpuFormatCast:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [srcTensor, constraints]
  parameters:
    srcTensor:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, uint8, float32, float16, bfloat16, int32, uint32
      ranks: null
      formats:
        atlas-a2: unknown
        atlas-a3: ND, FRACTAL_NZ, NCDHW, NDC1HWC0, FRACTAL_Z_3D
  combinations:
    atlas-a3:
    - {srcTensor: [int8, uint8, float32, float16, bfloat16, int32, uint32]}
    - {srcTensor: [int8, uint8, float32, float16, bfloat16, int32, uint32], dstTensor: [int8, uint8, float32, float16, bfloat16, int32, uint32]}
    - {srcTensor: [float32, int32, uint32]}
    - {srcTensor: [float16, bfloat16]}
    - {srcTensor: [int8, uint8]}
aclnnOneHot:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [numClasses, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int32, int64
        ascend-950: uint8, int32, int64
      ranks: null
    onValue:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, int32, int64
        ascend-950: float16, float32, int8, uint8, int32, int64
      ranks: null
    offValue:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, int32, int64
        ascend-950: float16, float32, int8, uint8, int32, int64
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, int32, int64
        ascend-950: float16, float32, int8, uint8, int32, int64
      ranks: null
aclnnPdist:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    out:
      formats: null
      noncontiguous: null
  limits: [out, constraints]
aclnnPdistForward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [pScalar, constraints]
  parameters:
    out:
      formats: null
      noncontiguous: null
aclnnPermute:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, dims, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, float64, uint64, int64, uint32, int32, uint16, int16, uint8, int8, bool, complex64, complex128, bfloat16
        ascend-950: float32, float16, float64, uint64, int64, uint32, int32, uint16, int16, uint8, int8, bool, complex64, complex128, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn
      same_as: out
    dims:
      dtypes: null
    out:
      dtypes:
        atlas-a2, atlas-a3: float32, float16, float64, uint64, int64, uint32, int32, uint16, int16, uint8, int8, bool, complex64, complex128, bfloat16
        ascend-950: float32, float16, float64, uint64, int64, uint32, int32, uint16, int16, uint8, int8, bool, complex64, complex128, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn
aclnnPolar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnPowScalarTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [self, exponent, out]
  parameters:
    self:
      dtypes:
        atlas-a2: float32, float16, float64, int16, int32, int64, int8, uint8, complex64, complex128, bfloat16
        atlas-a3: float32, float16, float64, int16, int32, int64, int8, uint8, complex64, complex128
    exponent:
      dtypes:
        atlas-a2: float32, float16, float64, int16, int32, int64, int8, uint8, complex64, complex128, bfloat16
        atlas-a3: float32, float16, float64, int16, int32, int64, int8, uint8, complex64, complex128
    out:
      dtypes: unknown
aclnnPowTensorScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, bool, int8, uint8, int16, complex64, complex128, bfloat16
    exponent:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, bool, int8, uint8, int16, complex64, complex128, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, bool, int8, uint8, int16, complex64, complex128, bfloat16
      noncontiguous: yes
aclnnPowTensorTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int16, bool, int32, int64, int8, uint8, complex64, complex128, bfloat16
    exponent:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int16, bool, int32, int64, int8, uint8, complex64, complex128, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int16, bool, int32, int64, int8, uint8, complex64, complex128, bfloat16
aclnnPrecisionCompare:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [golden, realdata, constraints]
aclnnPrelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    weight:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnPreluBackward:
  source: ops-nn/activation/prelu_grad_update/docs/aclnnPreluBackward.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: float16, float32, bfloat16
    self:
      dtypes: float16, float32, bfloat16
    weight:
      dtypes: float16, float32, bfloat16
    gradInput:
      dtypes: float32, float16, bfloat16
    gradWeight:
      dtypes: float32, float16, bfloat16
aclnnProd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes: unknown
      ranks: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, int8, uint8, int16, int32, int64, bool, complex64, complex128, bfloat16
aclnnProdDim:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, constraints]
  parameters:
    self:
      dtypes: unknown
      ranks: null
    dtype:
      dtypes: null
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, int8, uint8, int16, int32, int64, bool, complex64, complex128, bfloat16
      ranks: null
aclnnQr:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, Q, R, constraints]
  parameters:
    self:
      ranks: null
aclnnQuantBatchMatmulInplaceAdd: null
aclnnQuantConvolution:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  limits: null
  parameters:
    input:
      dtypes: unknown
      ranks: null
      formats: null
      noncontiguous: null
    weight:
      dtypes: unknown
      ranks: null
      formats: null
      noncontiguous: null
    bias:
      dtypes: unknown
      ranks: null
      formats: null
      noncontiguous: null
    scale:
      dtypes: unknown
      ranks: null
      formats: null
      noncontiguous: null
    stride:
      dtypes: null
    padding:
      dtypes: null
    dilation:
      dtypes: null
    outputPadding:
      dtypes: null
    output:
      dtypes: bfloat16, float16
      ranks: null
      formats: NCDHW
      noncontiguous: null
aclnnQuantConvolutionWeightNz: null
aclnnQuantMatmul:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: unknown
  limits: [x1, x2, bias, out, constraints]
aclnnQuantMatmulReduceSumWeightNz:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: unknown
  statuses: null
  limits: [x2, x2Scale, yScale, x1Offset, x2Offset, yOffset, bias, transposeX1, transposeX2, groupSize, dims, keepDims, constraints]
  parameters:
    x1:
      noncontiguous: no
    x2:
      formats: null
      noncontiguous: no
    x1Scale:
      noncontiguous: null
    x2Scale:
      noncontiguous: null
    yScale:
      optional: yes
    x1Offset:
      optional: yes
    x2Offset:
      optional: yes
    yOffset:
      optional: yes
    bias:
      optional: yes
  combinations:
    atlas-a2, atlas-a3:
    - {x1: int8, x2: int8, x1Scale: float32, x2Scale: bfloat16, out: bfloat16}
aclnnQuantMatmulV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: unknown
aclnnQuantMatmulV3:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: yes
  parameters:
    x1:
      dtypes:
        atlas-a2, atlas-a3: int8, int32, int4
        ascend-950: int8
      noncontiguous:
        atlas-a2, atlas-a3: yes
        ascend-950: unknown
    x2:
      dtypes:
        atlas-a2, atlas-a3: int8, int32, int4
        ascend-950: int8
      noncontiguous:
        atlas-a2, atlas-a3: yes
        ascend-950: unknown
    scale:
      dtypes:
        atlas-a2, atlas-a3: uint64, int64, float32, bfloat16
        ascend-950: unknown
      noncontiguous:
        atlas-a2, atlas-a3: no
        ascend-950: unknown
    offset:
      noncontiguous:
        atlas-a2, atlas-a3: no
        ascend-950: unknown
    bias:
      dtypes: int32, bfloat16, float32
      ranks:
        atlas-a2, atlas-a3: unknown
        ascend-950: [1, 3]
      noncontiguous:
        atlas-a2, atlas-a3: no
        ascend-950: unknown
    out:
      dtypes: float16, int8, bfloat16, int32
      noncontiguous:
        atlas-a2, atlas-a3: yes
        ascend-950: unknown
  combinations:
    ascend-950:
    - {x1: int8, x2: int8, scale: [uint64, int64], bias: int32, out: [float16, bfloat16]}
    - {x1: int8, x2: int8, scale: [uint64, int64], offset: float32, bias: int32, out: int8}
    - {x1: int8, x2: int8, scale: [float32, bfloat16], bias: [int32, bfloat16, float32], out: bfloat16}
    - {x1: int8, x2: int8, scale: [float32, bfloat16], bias: int32, out: int32}
aclnnQuantMatmulV4:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: yes
  parameters:
    x1:
      dtypes:
        atlas-a2, atlas-a3: int8, int32, int4
        ascend-950: int8
    x2:
      dtypes:
        atlas-a2, atlas-a3: int8, int32, int4
        ascend-950: int8
    scale:
      dtypes: uint64, int64, float32, bfloat16
    bias:
      dtypes: int32, bfloat16, float16, float32
    out:
      dtypes: float16, int8, bfloat16, int32
      noncontiguous:
        atlas-a2, atlas-a3: yes
        ascend-950: unknown
aclnnQuantMatmulV5:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: yes
  limits: [x1, x2, x2Scale, yScale, x1Offset, x2Offset, yOffset, bias, transposeX1, transposeX2, groupSize, out, constraints]
  parameters:
    x1:
      dtypes: unknown
    x2:
      dtypes: unknown
      noncontiguous:
        atlas-a2, atlas-a3: yes
        ascend-950: unknown
    x1Scale:
      dtypes:
        atlas-a2, atlas-a3: float32
        ascend-950: float8_e8m0fnu
      noncontiguous: null
    x2Scale:
      dtypes: unknown
      noncontiguous: null
    yScale:
      ranks: unknown
      formats:
        atlas-a2, atlas-a3: unknown
        ascend-950: ND
      noncontiguous: null
    yOffset:
      ranks:
        atlas-a2, atlas-a3: unknown
        ascend-950: [1]
      formats:
        atlas-a2, atlas-a3: unknown
        ascend-950: ND
    bias:
      dtypes: unknown
      noncontiguous: null
    out:
      dtypes: unknown
      formats:
        atlas-a2, atlas-a3: unknown
        ascend-950: ND
      noncontiguous: yes
aclnnQuantMatmulWeightNz:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: yes
  limits: [x1, x2, x1Scale, x2Scale, yScale, x1Offset, x2Offset, yOffset, bias, transposeX2, groupSize, out, constraints]
  parameters:
    x1:
      dtypes: unknown
    x2:
      dtypes:
        atlas-a2, atlas-a3: int8
        ascend-950: int8, float4_e2m1fn, float32
    x2Scale:
      dtypes:
        atlas-a2, atlas-a3: uint64, int64, float32, bfloat16
        ascend-950: unknown
    yScale:
      dtypes:
        atlas-a2, atlas-a3: uint64, int64
        ascend-950: int64, uint64
    yOffset:
      optional: null
      dtypes: unknown
      ranks: null
      formats: null
    bias:
      dtypes: int32, bfloat16, float16, float32
    out:
      dtypes: float16, int8, bfloat16, int32
      noncontiguous:
        atlas-a2, atlas-a3: yes
        ascend-950: unknown
aclnnQuantize:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    zeroPoints:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: int32, int8, uint8, float32, bfloat16
    out:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: int8, uint8, int32, hifloat8, float8_e4m3fn, float8_e5m2
aclnnQuantizedBatchNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnRReluWithNoise:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  parameters:
    self:
      dtypes: bfloat16, float16, float32
    noise:
      dtypes: bfloat16, float16, float32
    lower:
      dtypes: bfloat16, float16, float32
    upper:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnRandperm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int64, int32, int16, uint8, int8, float32, float16, float64, bfloat16
      ranks: null
aclnnRange:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    start:
      dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    end:
      dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    step:
      dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    out:
      dtypes: float16, float32, float64, bfloat16, int32, int64
aclnnRasterizer: null
aclnnReal:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, complex64, complex32, complex128
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64
  combinations:
    atlas-a2, atlas-a3:
    - {self: float32, out: float32}
    - {self: float16, out: float16}
    - {self: complex64, out: float32}
    - {self: complex32, out: float16}
    - {self: complex128, out: float64}
aclnnReciprocal:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [out, constraints]
  parameters:
    self:
      ranks: null
    out:
      ranks: null
aclnnReduceLogSum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [axes, reduce, constraints]
  parameters:
    reduce:
      same_as: null
aclnnReduceNansum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, dim, dtype, out, constraints]
  parameters:
    self:
      ranks: null
    dim:
      dtypes: null
    out:
      ranks: null
aclnnReduceSum:
  source: ops-math/math/reduce_sum_op/docs/aclnnReduceSum.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, dims, constraints]
  parameters:
    self:
      dtypes: unknown
    dtype:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, int8, int16, int32, int64, uint8, bool, float64, complex64, complex128, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, int8, int16, int32, int64, uint8, bool, float64, complex64, complex128, bfloat16
      ranks: null
aclnnReflectionPad1d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [padding, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, int8, int16, int32, int64, uint8, bool, bfloat16, complex64, complex128
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, float64, int8, int16, int32, int64, uint8, bool, bfloat16, complex64, complex128
      ranks: null
      formats: null
      same_as: self
aclnnReflectionPad1dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, self, padding, gradInput, constraints]
  parameters:
    gradOutput:
      ranks: null
    self:
      ranks: null
    gradInput:
      ranks: null
aclnnReflectionPad2d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [padding, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
      ranks: null
      formats: null
      same_as: self
aclnnReflectionPad2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [gradOutput, self, padding, gradInput, constraints]
  parameters:
    gradOutput:
      ranks: null
    self:
      dtypes: unknown
      ranks: null
      formats: null
      noncontiguous: null
    gradInput:
      ranks: null
aclnnReflectionPad3d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
      ranks: null
      formats: null
      same_as: self
aclnnReflectionPad3dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, self, padding, gradInput, constraints]
  parameters:
    gradOutput:
      same_as: null
      dtypes: float16, float32, float64, complex64, complex128
      ranks: null
      noncontiguous: null
    self:
      dtypes: float16, float32, float64, complex64, complex128
      ranks: null
      noncontiguous: null
    padding:
      dtypes: null
    gradInput:
      same_as: null
      dtypes: float16, float32, float64, complex64, complex128
      noncontiguous: null
aclnnRelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, int8, int32, int64, bfloat16, uint8
    out:
      dtypes: float32, float16, int8, int32, int64, bfloat16, uint8
aclnnRemainderScalarTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int32, int64, float16, float32, float64, bfloat16
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int32, int64, float16, float32, float64, bfloat16
      ranks: null
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int32, int64, float16, float32, float64, bfloat16
      ranks: null
aclnnRemainderTensorScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int32, int64, float16, float32, float64, bfloat16
      ranks: null
    other:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: int32, int64, float16, float32, float64, bfloat16
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: uint8, int8, int16, int32, int64, float16, float32, float64, complex64, complex128, bfloat16
      ranks: null
aclnnRemainderTensorTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: uint8, int8, int16, int32, int64, float16, float32, float64, complex64, complex128, bfloat16
aclnnRenorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnRepeat:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: unknown
  statuses: null
  limits: [self, repeats, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float64, float16, complex64, complex128, uint8, int8, int16, int32, int64, uint16, uint32, uint64, bool, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float64, float16, complex64, complex128, uint8, int8, int16, int32, int64, uint16, uint32, uint64, bool, bfloat16
aclnnRepeatInterleave:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    repeats:
      ranks: null
    out:
      ranks: null
aclnnRepeatInterleaveGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: no
    ascend-950: yes
  statuses: null
  limits: [repeats, axis, constraints]
aclnnRepeatInterleaveInt:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    out:
      ranks: null
      noncontiguous: null
aclnnRepeatInterleaveIntWithDim:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    out:
      ranks: null
      noncontiguous: null
aclnnRepeatInterleaveTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    repeats:
      ranks: null
    out:
      ranks: null
      formats: null
      noncontiguous: null
aclnnRepeatInterleaveWithDim:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    repeats:
      ranks: null
    out:
      noncontiguous: null
aclnnReplicationPad1d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [padding, out, constraints]
  parameters:
    self:
      dtypes: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, complex64, complex128
    out:
      same_as: null
      dtypes: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, complex64, complex128
      ranks: 2-3
aclnnReplicationPad1dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, self, padding, gradInput, constraints]
  parameters:
    gradOutput:
      ranks: null
    self:
      ranks: null
    gradInput:
      ranks: null
aclnnReplicationPad2d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [padding, out, constraints]
  parameters:
    self:
      dtypes: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, complex64, complex128
    out:
      same_as: null
      dtypes: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, complex64, complex128
aclnnReplicationPad2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, self, padding, gradInput, constraints]
  parameters:
    gradOutput:
      ranks: null
      noncontiguous: null
    self:
      ranks: null
      noncontiguous: null
    gradInput:
      ranks: null
      noncontiguous: null
aclnnReplicationPad3d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [padding, out, constraints]
  parameters:
    self:
      dtypes: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, complex64, complex128
    out:
      dtypes: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, complex64, complex128
      ranks: null
      formats: null
aclnnReplicationPad3dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, self, padding, gradInput, constraints]
  parameters:
    gradOutput:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, bfloat16, float64, complex64, complex128
      ranks: null
      noncontiguous: null
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, bfloat16, float64, complex64, complex128
      ranks: null
      noncontiguous: null
    padding:
      dtypes: null
    gradInput:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float16, float32, bfloat16, float64, complex64, complex128
      ranks: null
      noncontiguous: null
aclnnResize:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float16, float32
      formats: NCHW
    out:
      dtypes: float16, float32
      formats: NCHW
aclnnRightShift:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnRmsNorm:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    x:
      dtypes: float32, float16, bfloat16
    gamma:
      dtypes: float32, float16, bfloat16
    yOut:
      dtypes: float32, float16, bfloat16
  combinations:
    atlas-a2, atlas-a3, ascend-950:
    - {x: float16, gamma: float32, yOut: float16, rstdOut: float32}
    - {x: bfloat16, gamma: float32, yOut: bfloat16, rstdOut: float32}
    - {x: float16, gamma: float16, yOut: float16, rstdOut: float32}
    - {x: bfloat16, gamma: bfloat16, yOut: bfloat16, rstdOut: float32}
    - {x: float32, gamma: float32, yOut: float32, rstdOut: float32}
aclnnRmsNormGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    dy:
      dtypes: float32, float16, bfloat16
    x:
      dtypes: float32, float16, bfloat16
    gamma:
      dtypes: float32, float16, bfloat16
    dxOut:
      dtypes: float32, float16, bfloat16
  combinations:
    atlas-a2, atlas-a3, ascend-950:
    - {dy: float16, x: float16, rstd: float32, gamma: float32, dxOut: float16, dgammaOut: float32}
    - {dy: bfloat16, x: bfloat16, rstd: float32, gamma: float32, dxOut: bfloat16, dgammaOut: float32}
    - {dy: float16, x: float16, rstd: float32, gamma: float16, dxOut: float16, dgammaOut: float32}
    - {dy: float32, x: float32, rstd: float32, gamma: float32, dxOut: float32, dgammaOut: float32}
    - {dy: bfloat16, x: bfloat16, rstd: float32, gamma: bfloat16, dxOut: bfloat16, dgammaOut: float32}
aclnnRmsNormQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    x:
      dtypes: float16, bfloat16
    gamma:
      dtypes: float16, bfloat16
    beta:
      dtypes: float16, bfloat16
    scale:
      dtypes: float16, bfloat16
    offset:
      dtypes: int8
    y:
      dtypes: int8, int4
  combinations:
    atlas-a2, atlas-a3:
    - {x: float16, gamma: float16, beta: float16, scale: float16, offset: int8, y: int8}
    - {x: bfloat16, gamma: bfloat16, beta: bfloat16, scale: bfloat16, offset: int8, y: int8}
    - {x: float16, gamma: float16, beta: float16, scale: float16, offset: int8, y: int4}
    - {x: bfloat16, gamma: bfloat16, beta: bfloat16, scale: bfloat16, offset: int8, y: int4}
aclnnRoiAlign:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnRoiAlignV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [self, boxes, spatialScale, samplingRatio, constraints]
  parameters:
    self:
      dtypes: float16, float32
    boxes:
      dtypes: float16, float32
    out:
      dtypes: float16, float32
aclnnRoiAlignV2Backward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [gradOutput, boxes, spatialScale, samplingRatio, constraints]
aclnnRoiPoolingGradWithArgMax: null
aclnnRoiPoolingWithArgMax: null
aclnnRoll:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [shifts, dims, out, constraints]
  parameters:
    x:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bfloat16, float16, float32, int8, uint8, int32, int64, uint32, bool
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: bfloat16, float16, float32, int8, uint8, int32, int64, uint32, bool
      same_as: x
aclnnRound:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes: bfloat16, float16, float32, float64, int32, int64
      ranks: null
      noncontiguous: null
    out:
      dtypes: bfloat16, float16, float32, float64, int32, int64
      ranks: null
      noncontiguous: null
aclnnRoundDecimals:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, decimals, out, constraints]
  parameters:
    self:
      dtypes: float32, bfloat16, float16, float64, int32, int64
    out:
      dtypes: float32, bfloat16, float16, float64, int32, int64
aclnnRsqrt:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes: float32, float16, float64, complex64, complex128, uint8, int8, int16, int32, int64, bool, bfloat16
      ranks: null
    out:
      dtypes: float32, float16, float64, complex64, complex128, bfloat16
      ranks: null
aclnnRsub:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, alpha, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: int8, uint8, int16, int32, int64, float16, float32, float64, complex64, complex128, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: int8, uint8, int16, int32, int64, float16, float32, float64, complex64, complex128, bfloat16
    alpha:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: int8, uint8, int16, int32, int64, float16, float32, float64, complex64, complex128, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: int8, uint8, int16, int32, int64, float16, float32, float64, complex64, complex128, bfloat16
aclnnRsubs:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, alpha, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: int8, uint8, int16, int32, int64, float16, float32, float64, complex64, complex128, bfloat16
    other:
      dtypes:
        atlas-a2, atlas-a3: unknown
        ascend-950: int8, uint8, int16, int32, int64, float16, float32, float64, complex64, complex128, bfloat16
    alpha:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: int8, uint8, int16, int32, int64, float16, float32, float64, complex64, complex128, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: int8, uint8, int16, int32, int64, float16, float32, float64, complex64, complex128, bfloat16
      ranks: null
aclnnSWhere:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      dtypes: float32, int32, uint64, int64, uint32, float16, uint16, int16, int8, uint8, float64, bool, complex64, complex128, bfloat16
    other:
      dtypes: float32, int32, uint64, int64, uint32, float16, uint16, int16, int8, uint8, float64, bool, complex64, complex128, bfloat16
    out:
      dtypes: float32, int32, uint64, int64, uint32, float16, uint16, int16, int8, uint8, float64, bool, complex64, complex128, bfloat16
aclnnScale:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [scale, bias, axis, numAxes, y, constraints]
  parameters:
    x:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
      ranks: null
    scale:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
      ranks: null
      formats: null
    bias:
      optional: null
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
      ranks: null
      formats: null
      noncontiguous: null
    y:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
      ranks: null
aclnnScaledMaskedSoftmaxBackward:
  deterministic: unknown
aclnnScatter:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, dim, index, src, out, constraints]
  parameters:
    self:
      same_as: null
    src:
      same_as: null
    reduce:
      values: null
    out:
      ranks: null
      noncontiguous: null
aclnnScatterAdd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic: unknown
  statuses: null
  limits: [self, index, src, out, constraints]
  parameters:
    src:
      noncontiguous: null
    out:
      noncontiguous: null
aclnnScatterList: null
aclnnScatterNd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  statuses: null
  limits: [data, indices, updates, out, constraints]
  parameters:
    data:
      ranks: null
    indices:
      ranks: null
    updates:
      ranks: null
aclnnScatterNdUpdate:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [varRef, indices, constraints]
  parameters:
    varRef:
      ranks: null
aclnnScatterValue:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: uint8, int8, int16, int32, int64, bool, float16, float32, float64, complex64, complex128, bfloat16
    out:
      dtypes: uint8, int8, int16, int32, int64, bool, float16, float32, float64, complex64, complex128, bfloat16
aclnnSearchSorted:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [sortedSequence, self, right, sorter, out, constraints]
  parameters:
    sorter:
      ranks: null
    out:
      ranks: null
aclnnSearchSorteds:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [sortedSequence, self, right, constraints]
  parameters:
    sortedSequence:
      ranks: null
    sorter:
      ranks: null
aclnnSelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, int32, int8, bfloat16
    out:
      dtypes: float32, float16, int32, int8, bfloat16
aclnnSeluBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: float32, float16, int32, int8, bfloat16
    result:
      dtypes: float32, float16, int32, int8, bfloat16
    gradInput:
      dtypes: float32, float16, int32, int8, bfloat16
aclnnShrink:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      ranks: 0-8
    out:
      ranks: 0-8
aclnnSigmoid:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128, bfloat16
    out:
      dtypes: float32, float16, float64, complex64, complex128, bfloat16
aclnnSign:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float64, float32, float16, int32, int64, complex64, complex128, bool, bfloat16
    result:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float64, float32, float16, int32, int64, complex64, complex128, bool, bfloat16
aclnnSignBitsPack:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [out, constraints]
aclnnSignBitsUnpack:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      ranks: null
    dtype:
      dtypes: float16, float32
    out:
      ranks: null
  limits: [constraints]
aclnnSignbit:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, bfloat16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, float64
      ranks: null
    out:
      ranks: null
  limits: [self, out, constraints]
aclnnSilentCheck: null
aclnnSilentCheckV2: null
aclnnSilu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float16, float32, bfloat16
    out:
      dtypes: float16, float32, bfloat16
aclnnSiluBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    gradOutput:
      dtypes: bfloat16, float16, float32
    self:
      dtypes: bfloat16, float16, float32
    gradInput:
      dtypes: bfloat16, float16, float32
aclnnSimThreadExponential:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    selfRef:
      noncontiguous: no
aclnnSin:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      dtypes: int8, int16, int32, int64, uint8, bool, float32, float16, float64, complex64, complex128, bfloat16
    out:
      dtypes: float32, float16, float64, complex64, complex128, bfloat16
      ranks: null
aclnnSinc:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  statuses: null
  parameters:
    self:
      dtypes: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
    out:
      dtypes: float32, float16, float64, bfloat16
aclnnSinh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes: int8, int16, int32, int64, uint8, bool, float16, bfloat16, float32, float64, complex64, complex128
    out:
      dtypes: float16, float32, float64, complex64, complex128, bfloat16
      ranks: null
aclnnSinkhorn:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
aclnnSlice:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: unknown
    ascend-950: no
  deterministic: null
  statuses: null
  limits: [self, dim, step, out, constraints]
  parameters:
    self:
      dtypes: null
      ranks: null
      formats: null
      noncontiguous: null
    out:
      same_as: null
      dtypes: null
      ranks: null
      formats: null
      noncontiguous: null
aclnnSliceV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, starts, ends, axes, steps, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, int32, int64, int8, uint8, bool, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, int32, int64, int8, uint8, bool, bfloat16
aclnnSlogdet:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      noncontiguous: null
    signOut:
      dtypes: unknown
      noncontiguous: null
    logOut:
      dtypes: unknown
      noncontiguous: null
aclnnSmoothL1Loss:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, target, beta, result, constraints]
  parameters:
    self:
      dtypes: bfloat16, float16, float32
      ranks: null
    target:
      dtypes: bfloat16, float16, float32
      ranks: null
    result:
      dtypes: bfloat16, float16, float32
      ranks: null
      formats: null
      noncontiguous: null
aclnnSmoothL1LossBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [gradOut, self, target, beta, constraints]
  parameters:
  - name: gradOut
    ctype: aclTensor*
    role: input
    dtypes: bfloat16, float16, float32
    formats: ND
    noncontiguous: yes
    ranks: 0-8
  - name: self
    ctype: aclTensor*
    role: input
    dtypes: bfloat16, float16, float32
    formats: ND
    noncontiguous: yes
    ranks: 0-8
  - name: target
    ctype: aclTensor*
    role: input
    dtypes: bfloat16, float16, float32
    formats: ND
    noncontiguous: yes
    ranks: 0-8
  - name: reduction
    ctype: int64_t
    role: input
    values: [0, 1, 2]
  - name: beta
    ctype: float
    role: input
  - name: gradInput
    ctype: aclTensor*
    role: output
    dtypes: bfloat16, float16, float32
    formats: ND
    noncontiguous: yes
    ranks: 0-8
aclnnSoftMarginLoss:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, target, out, constraints]
  parameters:
    self:
      dtypes: float16, float32, bfloat16
      ranks: null
    target:
      dtypes: float16, float32, bfloat16
      ranks: null
    out:
      dtypes: float16, float32, bfloat16
      ranks: null
aclnnSoftMarginLossBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [gradOutput, self, target, out, constraints]
  parameters:
    gradOutput:
      dtypes: float16, float32, bfloat16
      ranks: null
    self:
      dtypes: float16, float32, bfloat16
      ranks: null
    target:
      dtypes: float16, float32, bfloat16
      ranks: null
    out:
      dtypes: float16, float32, bfloat16
      ranks: null
aclnnSoftmax:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: float16, float32, float64, bfloat16
    out:
      dtypes: float16, float32, float64, bfloat16
aclnnSoftmaxBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnSoftmaxCrossEntropyWithLogits:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    features:
      dtypes: float32, float16, bfloat16
    labels:
      dtypes: float32, float16, bfloat16
    loss:
      dtypes: float32, float16, bfloat16
    backprop:
      dtypes: float32, float16, bfloat16
aclnnSoftplus:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float16, float32, bfloat16
    out:
      dtypes: float16, float32, bfloat16
aclnnSoftplusBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: float32, float16, float64, bfloat16
    self:
      dtypes: int8, int16, int32, int64, uint8, bool, float16, float32, float64, bfloat16
    gradInput:
      dtypes: float32, float16, float64, bfloat16
aclnnSoftshrink:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnSoftshrinkBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: float16, float32, bfloat16
    self:
      dtypes: float16, float32, bfloat16
    gradInput:
      dtypes: float16, float32, bfloat16
aclnnSort:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes:
        atlas-a2, atlas-a3: bfloat16, float16, float32, int8, int16, int32, int64, uint8, bool
        ascend-950: bfloat16, float16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool
    valuesOut:
      dtypes:
        atlas-a2, atlas-a3: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, bool
        ascend-950: bfloat16, float16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64
aclnnSplitTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [splitSections, dim, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
      ranks: null
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
aclnnSplitWithSize:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, splitSize, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
        ascend-950: float32, float16, float64, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, complex128, complex64, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
        ascend-950: float32, float16, float64, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, complex128, complex64, bfloat16
aclnnSqrt:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes: complex64, complex128, float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool
      ranks: null
    out:
      dtypes: float32, float16, float64, complex64, complex128, bfloat16
      ranks: null
aclnnSquare:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: no
    ascend-950: yes
  statuses: null
  limits: [out, constraints]
aclnnSquaredRelu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnStack:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    tensors:
      dtypes: float16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16
    out:
      dtypes: float16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16
aclnnStd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [dim, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, bfloat16
    dim:
      dtypes: int64
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, bfloat16
aclnnStdMeanCorrection:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [dim, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, bfloat16, float16
    stdOut:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, bfloat16, float16
    meanOut:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, bfloat16, float16
aclnnStridedSlice: null
aclnnStridedSliceAssignV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [inputValue, strides, constraints]
  parameters:
    varRef:
      ranks: null
      noncontiguous: null
    inputValue:
      noncontiguous: null
      same_as: varRef
aclnnSub:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, alpha, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    alpha:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
aclnnSubs:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, other, alpha, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    alpha:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
      ranks: null
aclnnSum:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [tensors, out, constraints]
aclnnSvd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnSwiGlu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  limits: [x, dim, out]
  parameters:
    x:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: int8
aclnnSwiGluGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, ascend-950: yes
    atlas-a3: no
  parameters:
    yGrad:
      dtypes: bfloat16, float16, float32
    x:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: int8
aclnnSwiGluQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnSwiGluQuantV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [x, offsetsOptional, groupIndexOptional, activateLeft, quantModeOptional, groupListType, dstType, yOut]
  parameters:
    scaleOut:
      dtypes: unknown
      formats: null
      noncontiguous: null
aclnnSwish:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    self:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnSwishBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOutput:
      dtypes: bfloat16, float16, float32
    self:
      dtypes: bfloat16, float16, float32
    gradInput:
      dtypes: bfloat16, float16, float32
aclnnSyncBatchNormGatherStats:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    totalSum:
      dtypes: float16, float32
    totalSquareSum:
      dtypes: float16, float32
    mean:
      dtypes: float16, float32
    variance:
      dtypes: float16, float32
    batchMean:
      dtypes: float16, float32
    batchInvstd:
      dtypes: float16, float32
aclnnTake:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: uint64, int64, uint32, float32, int32, uint16, int16, float16, bfloat16, int8, uint8, float64, complex64, complex128, bool
    out:
      dtypes: uint64, int64, uint32, float32, int32, uint16, int16, float16, bfloat16, int8, uint8, float64, complex64, complex128, bool
aclnnTan:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, complex64, complex128, bfloat16
aclnnTanh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, bool, uint8, int8, int16, int32, int64, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, bfloat16
aclnnTanhBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    gradOutput:
      same_as: null
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, bfloat16
    output:
      same_as: null
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, bfloat16
    gradInput:
      same_as: null
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, float64, bfloat16
aclnnTfScatterAdd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnThnnFusedLstmCell: null
aclnnThnnFusedLstmCellBackward: null
aclnnThreeInterpolateBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [idx, weight, grad_y, constraints]
  parameters:
    grad_x:
      formats: NCHW
    grad_y:
      formats: NCHW
aclnnThreshold:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [self, threshold, value, out]
  parameters:
    self:
      dtypes: bfloat16, float16, float32, int32, int8, uint8, int16, int64
    threshold:
      dtypes: bfloat16, float16, float32, int32, int8, uint8, int16, int64
    value:
      dtypes: bfloat16, float16, float32, int32, int8, uint8, int16, int64
    out:
      dtypes: bfloat16, float16, float32, int32, int8, uint8, int16, int64
aclnnThresholdBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [gradOutput, self, threshold, out]
  parameters:
    gradOutput:
      dtypes: float32, bfloat16, float16, int32, int8, uint8
    self:
      dtypes: float32, bfloat16, float16, int32, int8, uint8
    threshold:
      dtypes: float32, bfloat16, float16, int32, int8, uint8
    out:
      dtypes: float32, bfloat16, float16, int32, int8, uint8
aclnnTopKTopPSample:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnTopKTopPSampleV2: null
aclnnTopk:
  source: ops-nn/index/gather_elements/docs/aclnnTopk.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [k, dim, sorted, valuesOut, indicesOut, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, uint8, int16, int32, int64, float16, float32, float64, bfloat16
      ranks: null
    valuesOut:
      dtypes:
        atlas-a2: unknown
        atlas-a3: int8, uint8, int16, int32, int64, float16, float32, float64, bfloat16
      ranks: null
    indicesOut:
      ranks: null
aclnnTransConvolutionWeight:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: no
  deterministic: null
  parameters:
    weightIn:
      dtypes: null
      ranks: null
      formats: null
      noncontiguous: null
    weightOut:
      dtypes: null
      ranks: null
      formats: null
aclnnTransMatmulWeight:
  parameters:
    mmWeightRef:
      dtypes: float16, int8
aclnnTransQuantParamV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnTransQuantParamV3:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [scale, offset, out, constraints]
aclnnTransformBiasRescaleQkv:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnTransposeBatchMatMul:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: yes
  parameters:
    scale:
      ranks: [2]
    out:
      dtypes:
        atlas-a2, atlas-a3: bfloat16, float16, float32, int8
        ascend-950: bfloat16, float16, float32
aclnnTransposeQuantBatchMatMul: null
aclnnTriangularSolve:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, A, unitriangular, xOut, mOut, constraints]
  parameters:
    self:
      ranks: null
    A:
      ranks: null
aclnnTril:
  parameters:
    self:
      dtypes: float64, float32, float16, int16, int32, int64, int8, uint16, uint32, uint64, uint8, bool, bfloat16
    out:
      dtypes: float64, float32, float16, int16, int32, int64, int8, uint16, uint32, uint64, uint8, bool, bfloat16, complex32, complex64
aclnnTriu:
  parameters:
    self:
      dtypes: uint64, int64, uint32, int32, uint16, int16, uint8, int8, float16, float32, float64, bool, bfloat16, complex32, complex64
      ranks: null
    out:
      dtypes: uint64, int64, uint32, int32, uint16, int16, uint8, int8, float16, float32, float64, bool, bfloat16, complex32, complex64
      ranks: null
      same_as: self
  limits: [out]
aclnnTrunc:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [self, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
aclnnUnfoldGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    gradOut:
      ranks: null
    gradIn:
      ranks: null
      formats: null
aclnnUnique:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    valueOut:
      dtypes:
        atlas-a2, atlas-a3: bool, float32, float16, float64, uint8, int8, uint16, int16, int32, uint32, uint64, int64, bfloat16
        ascend-950: unknown
      formats: ND
  limits: [self, inverseOut, constraints]
aclnnUnique2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [valueOut, inverseOut, countsOut, constraints]
  parameters:
    valueOut:
      dtypes:
        atlas-a2, atlas-a3: bool, float32, float16, float64, uint8, int8, uint16, int16, int32, uint32, uint64, int64, bfloat16
        ascend-950: unknown
      formats: ND
      noncontiguous: yes
    inverseOut:
      dtypes: unknown
      formats: null
      noncontiguous: null
    countsOut:
      dtypes: unknown
      formats: null
      noncontiguous: null
aclnnUniqueConsecutive:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  parameters:
    self:
      ranks: null
    valueOut:
      formats: ND
    inverseOut:
      dtypes: unknown
      formats: null
    countsOut:
      dtypes: unknown
      formats: null
  limits: [self, constraints]
aclnnUniqueDim:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    valueOut:
      formats: ND
      noncontiguous: yes
aclnnUpsampleBicubic2d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
      formats: NCHW, ND
    out:
      dtypes: float32, float16, bfloat16
      formats: NCHW, ND
aclnnUpsampleBicubic2dAA:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    x:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnUpsampleBicubic2dAAGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: yes
aclnnUpsampleBicubic2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOut:
      dtypes: float32, float16, bfloat16
      formats: NCHW, ND
    gradInput:
      dtypes: float32, float16, bfloat16
      formats: NCHW, ND
aclnnUpsampleBilinear2d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, bfloat16, float16, float64
    out:
      dtypes: float32, bfloat16, float16, float64
aclnnUpsampleBilinear2dAA:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnUpsampleBilinear2dAABackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: yes
aclnnUpsampleBilinear2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [gradOut, outputSize, inputSize, out]
  parameters:
    gradOut:
      dtypes: float32, float16
aclnnUpsampleBilinear2dBackwardV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [gradOut, outputSize, inputSize, out, constraints]
  parameters:
    gradOut:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnUpsampleLinear1d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnUpsampleLinear1dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
aclnnUpsampleNearest1d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16, float64, uint8
    out:
      dtypes: float32, float16, bfloat16, float64, uint8
aclnnUpsampleNearest1dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOut:
      dtypes: float32, float16, bfloat16, float64
    out:
      dtypes: float32, float16, bfloat16, float64
aclnnUpsampleNearest1dV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16, float64, uint8
    out:
      dtypes: float32, float16, bfloat16, float64, uint8
aclnnUpsampleNearest2d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, bfloat16, float16, float64, uint8
    out:
      dtypes: float32, bfloat16, float16, float64, uint8
aclnnUpsampleNearest2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOut:
      dtypes: float32, float16, bfloat16
    gradInput:
      dtypes: float32, float16, bfloat16
aclnnUpsampleNearest2dV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, bfloat16, float16, float64, uint8
    out:
      dtypes: float32, bfloat16, float16, float64, uint8
aclnnUpsampleNearest3d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [self, outputSize, out]
  parameters:
    self:
      dtypes: float32, float16, bfloat16, float64
    out:
      dtypes: float32, float16, bfloat16, float64
aclnnUpsampleNearest3dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: no
aclnnUpsampleNearestExact1d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnUpsampleNearestExact1dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: no
aclnnUpsampleNearestExact2d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  limits: [scalesH, scalesW, constraints]
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnUpsampleNearestExact2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: no
aclnnUpsampleNearestExact3d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16
    out:
      dtypes: float32, float16, bfloat16
aclnnUpsampleNearestExact3dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: no
aclnnUpsampleTrilinear3d:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes: float32, float16, bfloat16, float64
    out:
      dtypes: float32, float16, bfloat16, float64
aclnnUpsampleTrilinear3dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  parameters:
    gradOut:
      dtypes: float32, float16, bfloat16, float64
    gradInput:
      dtypes: float32, float16, bfloat16, float64
aclnnVar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, dim, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float32, float16, bfloat16
    dim:
      dtypes: int64
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float32, float16, bfloat16
aclnnVarCorrection:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, dim, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: bfloat16, float16, float32
    dim:
      dtypes: int64
    out:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: bfloat16, float16, float32
aclnnVarMean:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  statuses: null
  limits: [self, dim, varOut, meanOut, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3, ascend-950: float16, float32
    dim:
      dtypes: int64
    varOut:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float16, float32
      ranks: null
    meanOut:
      dtypes:
        atlas-a2, ascend-950: unknown
        atlas-a3: float16, float32
      ranks: null
aclnnWeightQuantBatchMatmul:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  deterministic: unknown
aclnnWeightQuantBatchMatmulNz:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: no
    ascend-950: yes
  deterministic: no
  limits: [x, weight, antiquantScale, antiquantOffsetOptional, biasOptional, antiquantGroupSize, constraints]
  parameters:
    weight:
      dtypes: unknown
    antiquantScale:
      ranks: null
    antiquantOffsetOptional:
      ranks: null
    biasOptional:
      dtypes: unknown
    y:
      same_as: x
aclnnWeightQuantBatchMatmulV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: no
  limits: [x, weight, antiquantScale, antiquantOffsetOptional, quantScaleOptional, quantOffsetOptional, biasOptional, antiquantGroupSize, y, constraints]
  parameters:
    x:
      ranks: [2]
    weight:
      dtypes:
        atlas-a2, atlas-a3: int8, int4, int32
        ascend-950: int8, int4, float8_e5m2, float8_e4m3fn, hifloat8, int32, float32, float4_e2m1fn
      ranks: unknown
    antiquantScale:
      dtypes:
        atlas-a2, atlas-a3: float16, bfloat16, uint64, int64
        ascend-950: unknown
      ranks: null
    antiquantOffsetOptional:
      dtypes:
        atlas-a2, atlas-a3: float16, bfloat16, int32
        ascend-950: float16, bfloat16
      ranks: null
    quantScaleOptional:
      dtypes:
        atlas-a2, atlas-a3: uint64
        ascend-950: unknown
      ranks: null
      noncontiguous:
        atlas-a2, atlas-a3: no
        ascend-950: unknown
    quantOffsetOptional:
      dtypes:
        atlas-a2, atlas-a3: float32
        ascend-950: unknown
      ranks: null
      noncontiguous:
        atlas-a2, atlas-a3: no
        ascend-950: unknown
    biasOptional:
      dtypes:
        atlas-a2, atlas-a3: float32, float16
        ascend-950: unknown
      ranks: 1-2
      noncontiguous: no
    y:
      dtypes:
        atlas-a2, atlas-a3: float16, bfloat16, int8
        ascend-950: unknown
      ranks: [2]
aclnnWeightQuantBatchMatmulV3:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: unknown
    atlas-a2, atlas-a3: yes
    ascend-950: no
  deterministic: unknown
  limits: [weight, antiquantScale, antiquantOffsetOptional, quantOffsetOptional, biasOptional, antiquantGroupSize, innerPrecise, y, constraints]
  parameters:
    weight:
      dtypes: int8, int4, int32
    antiquantOffsetOptional:
      dtypes: float16, bfloat16, int32
    quantScaleOptional:
      dtypes: uint64
    quantOffsetOptional:
      dtypes: float32
    y:
      dtypes: unknown
aclnnXLogYScalarOther:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
aclnnXLogYScalarSelf:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, bfloat16
aclnnXLogYTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
    atlas-a2, atlas-a3: yes
  statuses: null
  parameters:
    self:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, bfloat16
    other:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, bfloat16
    out:
      dtypes:
        atlas-a2: unknown
        atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, bfloat16
