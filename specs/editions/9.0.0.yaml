aclnnAdaLayerNormBackward: null
aclnnAdaptiveAvgPool2d:
  source: ops-nn/pooling/adaptive_avg_pool3d/docs/aclnnAdaptiveAvgPool2d.md
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    out:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnAdaptiveAvgPool2dBackward:
  source: ops-nn/pooling/adaptive_avg_pool3d_grad/docs/aclnnAdaptiveAvgPool2dBackward.md
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    gradOutput:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    self:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    out:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnAdaptiveAvgPool3dBackward:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
aclnnAdaptiveMaxPool3dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    indices:
      dtypes: int32
aclnnAddLayerNorm:
  limits: [x1, x2, gamma, beta, biasOptional, epsilon, yOut, meanOut, rstdOut, xOut, constraints]
  parameters:
    yOut:
      noncontiguous: yes
    meanOut:
      noncontiguous: yes
    rstdOut:
      noncontiguous: yes
    xOut:
      noncontiguous: yes
aclnnAddLayerNormQuantV2: null
aclnnAddN: null
aclnnAddRmsNorm:
  limits: [x1, x2, gamma, epsilon, yOut, rstdOut, xOut, constraints]
  combinations:
    atlas-inference:
    - {x1: float32, x2: float32, gamma: float32, yOut: float32, xOut: float32}
    - {x1: float16, x2: float16, gamma: float16, yOut: float16, xOut: float16}
    atlas-a2, atlas-a3:
    - {x1: float32, x2: float32, gamma: float32, yOut: float32, xOut: float32}
    - {x1: float16, x2: float16, gamma: float16, yOut: float16, xOut: float16}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, yOut: bfloat16, xOut: bfloat16}
aclnnAddRmsNormCast:
  parameters:
    x1:
      noncontiguous: no
    x2:
      noncontiguous: no
    gamma:
      noncontiguous: no
aclnnAddRmsNormDynamicMxQuant: null
aclnnAddRmsNormDynamicQuant:
  parameters:
    scale1Out:
      noncontiguous: yes
    scale2Out:
      noncontiguous: yes
aclnnAddRmsNormDynamicQuantV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    y1Out:
      dtypes: int8, int4
    y2Out:
      dtypes: int8, int4
    scale1Out:
      noncontiguous: yes
    scale2Out:
      noncontiguous: yes
  combinations:
    atlas-a2, atlas-a3:
    - {x1: float16, x2: float16, gamma: float16, smoothScale1Optional: float16, smoothScale2Optional: float16, betaOptional: float16, y1Out: int8, y2Out: int8, scale1Out: float32, scale2Out: float32}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, smoothScale1Optional: bfloat16, smoothScale2Optional: bfloat16, betaOptional: bfloat16, y1Out: int8, y2Out: int8, scale1Out: float32, scale2Out: float32}
    - {x1: float16, x2: float16, gamma: float16, smoothScale1Optional: float16, smoothScale2Optional: float16, betaOptional: float16, y1Out: int4, y2Out: int4, scale1Out: float32, scale2Out: float32}
    - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, smoothScale1Optional: bfloat16, smoothScale2Optional: bfloat16, betaOptional: bfloat16, y1Out: int4, y2Out: int4, scale1Out: float32, scale2Out: float32}
aclnnAddRmsNormQuant:
  parameters:
    xOut:
      same_as: zeroPoints1Optional
      dtypes:
        atlas-inference: unknown
        atlas-a2, atlas-a3: bfloat16
        ascend-950: float32, float16, bfloat16
  combinations:
    atlas-inference:
    - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, y1Out: int8, y2Out: int8, xOut: float16}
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
  parameters:
    scales2Optional:
      same_as: scales1
aclnnAddV3:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
    atlas-200i-500-a2: no
  parameters:
    self:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int8
        atlas-a2, atlas-a3, ascend-950: float32, float16, int32, int8, bfloat16
    other:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int8
        atlas-a2, atlas-a3, ascend-950: float32, float16, int32, int8, bfloat16
    alpha:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int8
        atlas-a2, atlas-a3, ascend-950: float32, float16, int32, int8, bfloat16
    out:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int8
        atlas-a2, atlas-a3, ascend-950: float32, float16, int32, int8, bfloat16
aclnnAddmm:
  limits: [self, mat1, mat2, out, cubeMathType]
aclnnAddmmWeightNz:
  parameters:
    cubeMathType:
      values: [0, 1, 2, 3]
aclnnAmpUpdateScale: null
aclnnAngleV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnAntiMxQuant: null
aclnnApplyAdam: null
aclnnApplyAdamW:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
    atlas-200i-500-a2: no
aclnnArange:
  parameters:
    out:
      dtypes:
        atlas-training, atlas-inference: float16, float32, float64, int32, int64
        atlas-a2, atlas-a3: float16, float32, float64, int32, int64, bfloat16
        ascend-950: float16, float32, int32, int64, bfloat16
aclnnAscendAntiQuant:
  limits: [x, offset, dstType, y]
aclnnAsin:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training, atlas-inference, atlas-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
        atlas-a3: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
    out:
      dtypes:
        atlas-training, atlas-inference, atlas-a2: float32, float16, float64
        atlas-a3: float32, float16, float64, bfloat16
aclnnAvgPool3d:
  limits: [kernelSize, strides, padding]
  parameters:
  - name: self
    ctype: aclTensor*
    role: input
    dtypes:
      atlas-inference: float32, float16
      atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
    ranks: 4-5
    formats: ND
    noncontiguous: yes
  - name: kernelSize
    ctype: aclIntArray*
    role: input
    dtypes: int64
  - name: strides
    ctype: aclIntArray*
    role: input
    dtypes: int64
  - name: padding
    ctype: aclIntArray*
    role: input
    dtypes: int64
  - name: ceilMode
    ctype: bool
    role: input
  - name: countIncludePad
    ctype: bool
    role: input
  - name: divisorOverride
    ctype: int64_t
    role: input
  - name: out
    ctype: aclTensor*
    role: output
    dtypes:
      atlas-inference: float32, float16
      atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
    ranks: 4-5
    formats: ND
    noncontiguous: yes
aclnnBaddbmm:
  parameters:
    self:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
    batch1:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
    batch2:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
    out:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
aclnnBatchMatMul:
  limits: [self, mat2, out, cubeMathType]
aclnnBatchMatMulWeightNz:
  parameters:
    out:
      dtypes: bfloat16, float16
aclnnBatchNormElemt:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    input:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    weight:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    bias:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    mean:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    invstd:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    output:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnBatchNormGatherStatsWithCounts:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    input:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    mean:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    invstd:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    runningMean:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    runningVar:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    counts:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    meanAll:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    invstdAll:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnBernoulli:
  source: ops-math/random/dsa_gen_bit_mask/docs/aclnnBernoulli&aclnnInplaceBernoulli.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  limits: [self, prob, out]
  parameters:
    self:
      dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    prob:
      dtypes: float16, float32, float64, bfloat16
    out:
      dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
aclnnBernoulliTensor:
  deterministic: unknown
  limits: [self, prob, out, constraints]
aclnnBinaryCrossEntropyWithLogitsBackward:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
aclnnBinaryCrossEntropyWithLogitsTargetBackward:
  statuses: null
  limits: [gradOutput, self, target, weightOptional, reduction, gradTarget, constraints]
  parameters:
    gradOutput:
      ranks: null
    self:
      ranks: 0-8
    target:
      dtypes: float32, float16, bfloat16
      ranks: 0-8
    weightOptional:
      ranks: null
    posWeightOptional:
      ranks: null
    gradTarget:
      dtypes: float32, float16, bfloat16
      ranks: 0-8
      same_as: target
aclnnBincount:
  deterministic: yes
aclnnBitwiseAndTensorOut:
  support:
    atlas-training, atlas-a2, atlas-a3, ascend-950: yes
    atlas-inference, atlas-200i-500-a2: no
aclnnBitwiseOrScalar:
  parameters:
    self:
      dtypes: bool, int8, int16, uint16, int32, int64, uint8
    other:
      dtypes: bool, int8, int16, uint16, int32, int64, uint8
aclnnBitwiseXorScalar: null
aclnnBitwiseXorTensor:
  source: ops-math/math/bitwise_xor/docs/aclnnBitwiseXorScalar&aclnnInplaceBitwiseXorScalar.md
  limits: [self, other, out]
  parameters:
    self:
      dtypes: bool, int8, int16, int32, int64, uint8
    other:
      dtypes: bool, int8, int16, int32, int64, uint8
    out:
      dtypes:
        atlas-training, atlas-inference: bool, int8, int16, int32, int64, uint8, float32, float16, float64
        atlas-a2, atlas-a3, ascend-950: bool, int8, int16, int32, int64, uint8, float32, float16, float64, bfloat16
      ranks: null
aclnnBucketize: null
aclnnCat:
  parameters:
    tensors:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu
        atlas-a2, atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, float64, complex64, bfloat16
        ascend-950: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu
    out:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu
        atlas-a2, atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, float64, complex64, bfloat16
        ascend-950: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu
aclnnCdistBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnCelu:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    out:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnChunkCat:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnCircularPad2d:
  parameters:
    out:
      ranks: null
aclnnCircularPad2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  statuses: [161001, 161002]
  limits: [gradOutput, self, padding, constraints]
aclnnCircularPad3dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  statuses: [161001, 161002]
aclnnClippedSwiglu:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  limits: [x, groupIndexOptional, dim, out]
aclnnCoalesceSparse:
  format: 1
  api: aclnnCoalesceSparse
  source: ops-math/conversion/coalesce_sparse/docs/aclnnCoalesceSparse.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  deterministic: unknown
  statuses: [161001, 161002]
  limits: [uniqueLen, uniqueIndices, indices, values, newIndicesOut, newValuesOut]
  parameters:
  - name: uniqueLen
    ctype: aclTensor*
    role: input
    dtypes: int32, int64
    ranks: [1]
    formats: ND
    noncontiguous: yes
  - name: uniqueIndices
    ctype: aclTensor*
    role: input
    dtypes: int32, int64
    ranks: [1]
    formats: ND
    noncontiguous: yes
  - name: indices
    ctype: aclTensor*
    role: input
    dtypes: int32, int64
    ranks: [2]
    formats: ND
    noncontiguous: yes
  - name: values
    ctype: aclTensor*
    role: input
    dtypes: int32, float16, float32
    ranks: 1-8
    formats: ND
    noncontiguous: yes
  - name: newIndicesOut
    ctype: aclTensor*
    role: output
    dtypes: int32, int64
    ranks: [2]
    formats: ND
    noncontiguous: yes
  - name: newValuesOut
    ctype: aclTensor*
    role: output
    dtypes: int32, float16, float32
    ranks: 1-8
    formats: ND
    noncontiguous: yes
aclnnComplex:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
aclnnConstantPadNd:
  statuses: [161001, 161002]
  parameters:
    self:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
        atlas-a2, atlas-a3: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16
        ascend-950: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu
    value:
      dtypes: null
    out:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
        atlas-a2, atlas-a3: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16
        ascend-950: float32, float16, int32, int64, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu
aclnnConvertWeightToINT4Pack:
  parameters:
    weight:
      formats: ND, FRACTAL_NZ
aclnnConvolution:
  parameters:
    bias:
      optional: null
aclnnCos:
  support: yes
  parameters:
    input:
      dtypes:
        atlas-training, atlas-inference, atlas-200i-500-a2: int8, int16, int32, int64, uint8, bool, float32, float16, float64, complex64, complex128
        atlas-a2, atlas-a3, ascend-950: int8, int16, int32, int64, uint8, bool, float32, float16, float64, complex64, complex128, bfloat16
    out:
      dtypes:
        atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, complex64, complex128
        atlas-a2, atlas-a3, ascend-950: float32, float16, float64, complex64, complex128, bfloat16
aclnnCtcLoss:
  parameters:
    logProbs:
      dtypes: float16, float32, bfloat16
    targets:
      dtypes: int64, int32
    negLogLikelihoodOut:
      dtypes: float16, float32, bfloat16
    logAlphaOut:
      dtypes: float16, float32, bfloat16
aclnnCumsum:
  limits: [self, dim, dtype, out]
aclnnDeformableConv2dBackward: null
aclnnDequantSwigluQuantV2:
  limits: [x, weightScaleOptional, activationScaleOptional, biasOptional, quantOffsetOptional, groupIndexOptional, activateLeft, dstType, roundModeOptional, activateDim, swigluMode, clampLimit, yOut, constraints]
aclnnDiag:
  limits: [self]
aclnnDiagFlat:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
    atlas-200i-500-a2: no
aclnnDigamma:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
aclnnDot:
  parameters:
    tensor:
      same_as: null
    out:
      same_as: tensor
aclnnDropoutGenMaskV2:
  limits: null
  parameters:
    out:
      ranks: null
aclnnDropoutGenMaskV2Tensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnDropoutV3:
  limits: [p, out, maskOut]
  parameters:
    input:
      ranks: null
    optionalNoiseShape:
      dtypes: unknown
      ranks: null
    out:
      ranks: null
    maskOut:
      ranks: null
aclnnDynamicBlockMxQuant: null
aclnnDynamicBlockQuant:
  parameters:
    x:
      ranks:
        atlas-a2, atlas-a3: 2-3
        ascend-950: [2]
    yOut:
      ranks:
        atlas-a2, atlas-a3: 2-3
        ascend-950: [2]
    scaleOut:
      ranks:
        atlas-a2, atlas-a3: 2-3
        ascend-950: [2]
aclnnDynamicBlockQuantV2: null
aclnnDynamicDualLevelMxQuant:
  parameters:
    smoothScaleOptional:
      same_as: x
aclnnDynamicMxQuant:
  parameters:
    x:
      dtypes: float16, bfloat16
aclnnDynamicMxQuantV2: null
aclnnDynamicMxQuantWithDualAxis:
  deterministic: yes
  parameters:
    scaleAlg:
      values: [0]
aclnnDynamicMxQuantWithDualAxisV2: null
aclnnDynamicQuantV2:
  limits: [smoothScalesOptional, dstType, yOut, constraints]
aclnnDynamicQuantV4: null
aclnnEmbedding:
  source: ops-nn/index/gather_v2/docs/aclnnEmbedding.md
aclnnEmbeddingBag:
  parameters:
    indices:
      ranks: 0-2
    perSampleWeights:
      optional: yes
aclnnEmbeddingRenorm:
  source: ops-nn/index/gather_v2/docs/aclnnEmbeddingRenorm.md
  support: yes
  parameters:
    selfRef:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
aclnnExpandIntoJaggedPermute:
  limits: [permute, inputOffset, outputOffset]
aclnnFastGelu:
  parameters:
    out:
      same_as: null
aclnnFlatQuant:
  parameters:
    quantScale:
      dtypes: unknown
aclnnFlatQuantV2: null
aclnnForeachAbs:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachAcos:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachAddList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachAddListV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachAddScalar:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachAddScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachAddcdivList:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachAddcdivScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachAddcdivScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachAddcdivScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachAddcmulList:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachAddcmulScalar:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachAddcmulScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachAsin:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachAtan:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachCopy:
  parameters:
    out:
      noncontiguous: yes
      same_as: x
aclnnForeachCos:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachCosh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachDivList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachDivScalar:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachDivScalarList:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachDivScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachErf:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachErfc:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachExp:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachExpm1:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachLerpList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachLerpScalar:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachLog:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachLog10:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachLog1p:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachLog2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachMaximumList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachMaximumScalar:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachMaximumScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachMaximumScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachMinimumList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachMinimumScalar:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachMinimumScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachMinimumScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachMulList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachMulScalar:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachMulScalarList:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachNeg:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachNonFiniteCheckAndUnscale:
  parameters:
    scaledGrads:
      noncontiguous: yes
    foundInf:
      noncontiguous: yes
aclnnForeachNorm:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachPowList:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachPowScalar:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachPowScalarAndTensor:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachPowScalarList:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachPowScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachReciprocal:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachRoundOffNumber:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachRoundOffNumberV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachSigmoid:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachSign:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachSin:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachSinh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachSqrt:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachSubList:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachSubListV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachSubScalar:
  parameters:
    out:
      noncontiguous: yes
aclnnForeachSubScalarList:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachSubScalarV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnForeachTan:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachTanh:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    out:
      noncontiguous: yes
aclnnForeachZeroInplace:
  parameters:
    x:
      noncontiguous: yes
aclnnFusedMatmul:
  parameters:
    x1:
      ranks: [2]
    x2:
      ranks: [2]
    y:
      ranks: [2]
aclnnFusedSgd: null
aclnnGeluBackwardV2:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    gradOutput:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: float16, bfloat16, float32
    self:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: float16, bfloat16, float32
    gradInput:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: float16, bfloat16, float32
aclnnGlu:
  parameters:
    self:
      ranks: 0-8
    out:
      ranks: 0-8
aclnnGridSampler2D:
  parameters:
    input:
      dtypes:
        atlas-training, atlas-a2, atlas-a3: float32, float16, float64
        atlas-inference, atlas-200i-500-a2: float16
        ascend-950: float32, float16, float64, bfloat16
    grid:
      dtypes:
        atlas-training, atlas-a2, atlas-a3: float32, float16, float64
        atlas-inference, atlas-200i-500-a2: float16
        ascend-950: float32, float16, float64, bfloat16
    out:
      dtypes:
        atlas-training, atlas-a2, atlas-a3: float32, float16, float64
        atlas-inference, atlas-200i-500-a2: float16
        ascend-950: float32, float16, float64, bfloat16
aclnnGridSampler2DBackward:
  parameters:
    interpolationMode:
      values: [0, 1]
aclnnGroupNormBackward:
  limits: [gradOut, input, mean, rstd, gamma, group, gradInput, gradGammaOut, gradBetaOut, constraints]
  parameters:
    gradBetaOut:
      ranks: [2]
aclnnGroupNormSilu:
  limits: [gamma, beta, group, eps, meanOut, rstdOut, constraints]
aclnnGroupNormSiluV2:
  limits: [gamma, beta, group, eps, meanOut, rstdOut, constraints]
aclnnGroupNormSwish:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    meanOut:
      role: input
aclnnGroupNormSwishGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  deterministic: no
aclnnGroupedDynamicBlockQuant:
  limits: [groupList, minScale, roundModeOptional, dstType, yOut]
aclnnGroupedDynamicMxQuantV2: null
aclnnHansDecode:
  deterministic: unknown
aclnnHansEncode:
  deterministic: unknown
aclnnHardshrinkBackward:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    gradOutput:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    self:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    gradInput:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
aclnnHardsigmoidBackward:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    gradOutput:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    self:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    out:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
aclnnHardswish:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    out:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
aclnnHardswishBackward:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    gradOutput:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    self:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    out:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
aclnnHardswishBackwardV2:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    gradOutput:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    self:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
    out:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3: bfloat16, float16, float32
aclnnHistc:
  deterministic: yes
aclnnIm2colBackward:
  deterministic: unknown
aclnnIndex:
  parameters:
    self:
      dtypes:
        atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, bool
        atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool
    out:
      dtypes:
        atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, bool
        atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool
aclnnIndexAdd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnIndexFill:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnIndexPutImpl:
  limits: [unsafe, constraints]
  parameters:
    indices:
      ranks: null
      noncontiguous: null
    values:
      noncontiguous: null
aclnnInplaceAddV3:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
    atlas-200i-500-a2: no
  parameters:
    selfRef:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int8
        atlas-a2, atlas-a3, ascend-950: float32, float16, int32, int8, bfloat16
    other:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int8
        atlas-a2, atlas-a3, ascend-950: float32, float16, int32, int8, bfloat16
    alpha:
      dtypes:
        atlas-training, atlas-inference: float32, float16, int32, int8
        atlas-a2, atlas-a3, ascend-950: float32, float16, int32, int8, bfloat16
aclnnInplaceAddmm:
  limits: [selfRef, mat1, mat2, cubeMathType]
aclnnInplaceAsin:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    selfRef:
      dtypes:
        atlas-training, atlas-inference, atlas-a2: float32, float16, float64
        atlas-a3: bfloat16
aclnnInplaceBaddbmm:
  parameters:
    selfRef:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
    batch1:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
    batch2:
      dtypes:
        atlas-training, atlas-inference: float16, float32
        atlas-a2, atlas-a3: unknown
        ascend-950: bfloat16, float16, float32
    beta:
      dtypes:
        atlas-training, atlas-inference, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool
        atlas-a2, atlas-a3: unknown
    alpha:
      dtypes:
        atlas-training, atlas-inference, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool
        atlas-a2, atlas-a3: unknown
aclnnInplaceBernoulli:
  source: ops-math/random/dsa_gen_bit_mask/docs/aclnnBernoulli&aclnnInplaceBernoulli.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  limits: [prob]
  parameters:
    selfRef:
      dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, bool, bfloat16
    prob:
      dtypes: float16, float32, float64, bfloat16
aclnnInplaceBernoulliTensor:
  deterministic: unknown
  limits: [prob, constraints]
aclnnInplaceBitwiseAndTensorOut:
  support:
    atlas-training, atlas-a2, atlas-a3, ascend-950: yes
    atlas-inference, atlas-200i-500-a2: no
aclnnInplaceBitwiseOrScalar:
  parameters:
    selfRef:
      dtypes: bool, int8, int16, uint16, int32, int64, uint8
    other:
      dtypes: bool, int8, int16, uint16, int32, int64, uint8
aclnnInplaceBitwiseXorScalar: null
aclnnInplaceBitwiseXorTensor:
  source: ops-math/math/bitwise_xor/docs/aclnnBitwiseXorScalar&aclnnInplaceBitwiseXorScalar.md
  parameters:
    selfRef:
      dtypes: bool, int8, int16, int32, int64, uint8
    other:
      dtypes: bool, int8, int16, int32, int64, uint8
aclnnInplaceCelu:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    selfRef:
      dtypes:
        atlas-training: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnInplaceCos:
  support: yes
  parameters:
    inputRef:
      dtypes:
        atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, complex64, complex128
        atlas-a2, atlas-a3, ascend-950: float32, float16, float64, complex64, complex128, bfloat16
aclnnInplaceDivMod:
  parameters:
    selfRef:
      dtypes:
        atlas-training: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64
        atlas-a2, atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
        ascend-950: unknown
    other:
      dtypes:
        atlas-training: float32, float16, float64, int32, int64, int16, int8, uint8, bool
        atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
aclnnInplaceDivs:
  parameters:
    other:
      dtypes:
        atlas-training, atlas-a2, atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
        ascend-950: float32, float16, float64, complex128, complex64, bfloat16
aclnnInplaceFillScalar:
  parameters:
    selfRef:
      dtypes:
        atlas-training, atlas-inference: float32, float16, uint8, int8, int16, int32, int64, float64, complex64, complex128, bool
        atlas-a2, atlas-a3, ascend-950: float32, float16, uint8, int8, int16, int32, int64, float64, complex64, complex128, bool, bfloat16
    value:
      dtypes:
        atlas-training, atlas-inference: float32, float16, uint8, int8, int16, int32, int64, float64, complex64, complex128, bool
        atlas-a2, atlas-a3, ascend-950: float32, float16, uint8, int8, int16, int32, int64, float64, complex64, complex128, bool, bfloat16
aclnnInplaceFillTensor:
  limits: null
aclnnInplaceHardswish:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
aclnnInplaceIndexFill:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnInplaceNormal:
  limits: null
aclnnInplaceNormalTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  deterministic: unknown
  limits: null
aclnnInplaceRandom:
  limits: [selfRef, from, to]
  parameters:
    selfRef:
      ranks: null
      noncontiguous: yes
aclnnInplaceRandomTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  deterministic: unknown
  limits: [selfRef, from, to]
  parameters:
    selfRef:
      ranks: null
      noncontiguous: yes
    seedTensor:
      noncontiguous: yes
    offsetTensor:
      noncontiguous: yes
aclnnInplaceRandomWithoutFromTo: null
aclnnInplaceRandomWithoutFromToTensor: null
aclnnInplaceRenorm:
  limits: [p, dim, maxNorm]
aclnnInplaceScatter:
  deterministic: yes
aclnnInplaceScatterValue:
  deterministic: yes
  statuses: null
  limits: [selfRef, dim, index, value, constraints]
  parameters:
    selfRef:
      dtypes:
        atlas-a2, atlas-a3: uint8, int8, int16, int32, int64, bool, float16, float32, float64, complex64, complex128, bfloat16
        ascend-950: unknown
    reduce:
      values: null
aclnnInplaceSinc:
  source: ops-math/math/sin/docs/aclnnSinc&aclnnInplaceSinc.md
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    selfRef:
      dtypes:
        atlas-training: float32, float16, float64
        atlas-a2, atlas-a3: float32, float16, float64, bfloat16
aclnnInplaceThreshold:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    selfRef:
      dtypes:
        atlas-training: float16, float32, int32, int8, uint8, int16, int64
        atlas-a2, atlas-a3: bfloat16, float16, float32, int32, int8, uint8, int16, int64
    threshold:
      dtypes:
        atlas-training: float16, float32, int32, int8, uint8, int16, int64
        atlas-a2, atlas-a3: bfloat16, float16, float32, int32, int8, uint8, int16, int64
    value:
      dtypes:
        atlas-training: float16, float32, int32, int8, uint8, int16, int64
        atlas-a2, atlas-a3: bfloat16, float16, float32, int32, int8, uint8, int16, int64
aclnnInplaceUniform:
  limits: [from, to]
  parameters:
    selfRef:
      ranks: null
      noncontiguous: yes
aclnnInplaceUniformTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  deterministic: unknown
  limits: [from, to]
  parameters:
    selfRef:
      ranks: null
      noncontiguous: yes
    seedTensor:
      noncontiguous: yes
    offsetTensor:
      noncontiguous: yes
aclnnInverse:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes:
        atlas-a2: float32, float16
        atlas-a3: float32, float16, float64
    out:
      dtypes:
        atlas-a2: float32, float16
        atlas-a3: float32, float16, float64
aclnnIsClose:
  parameters:
    self:
      same_as: null
      dtypes:
        atlas-training, atlas-inference: float32, float16, float64
        atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
    other:
      same_as: null
      dtypes:
        atlas-training, atlas-inference: float32, float16, float64
        atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
aclnnKlDivTargetBackward:
  source: ops-nn/loss/kl_div_loss_grad/docs/aclnnKlDivTargetBackward.md
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnL1Loss:
  parameters:
    out:
      ranks: 1-8
aclnnLayerNormQuant:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
    ascend-950: yes
  limits: [gamma, beta, zeroPointsOptional, quantMode, res, scaleOut]
  parameters:
    x:
      dtypes: float32, float16, bfloat16
    gamma:
      dtypes: float32, float16, bfloat16
    beta:
      dtypes: float32, float16, bfloat16
    scale:
      dtypes: float32, float16, bfloat16
aclnnLgamma:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
aclnnLinalgVectorNorm:
  deterministic: no
  limits: [dims, dtype, out]
  parameters:
    self:
      dtypes:
        atlas-training, atlas-200i-500-a2: float32, float16
        atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
    dtype:
      dtypes:
        atlas-training, atlas-200i-500-a2: float32, float16
        atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
    out:
      dtypes:
        atlas-training, atlas-200i-500-a2: float32, float16
        atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  combinations: null
aclnnLinspace:
  parameters:
    start:
      dtypes: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
    end:
      dtypes: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
    out:
      dtypes: int8, int16, int32, uint8, float32, float16, float64, bfloat16
aclnnLogAddExp:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training, atlas-inference: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool
        atlas-a2, atlas-a3: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, bfloat16
    other:
      dtypes:
        atlas-training, atlas-inference: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool
        atlas-a2, atlas-a3: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, bfloat16
    out:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnLogAddExp2:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training, atlas-inference: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool
        atlas-a2, atlas-a3: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, bfloat16
    other:
      dtypes:
        atlas-training, atlas-inference: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool
        atlas-a2, atlas-a3: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, bfloat16
    out:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnLogSigmoidBackward:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    gradOutput:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    self:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    buffer:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    gradInput:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnLogSpace:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    start:
      dtypes: float32, float16, bfloat16
    end:
      dtypes: float32, float16, bfloat16
aclnnLogicalOr:
  parameters:
    out:
      dtypes:
        atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128
        atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, complex128, bfloat16
aclnnMatmulCompressDequant:
  source: ops-math/conversion/matmul_v2_compress_dequant/docs/aclnnMatmulCompressDequant.md
  limits: [offsetW, offsetX]
aclnnMatmulWeightNz:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: no
    atlas-a2, atlas-a3, ascend-950: yes
  deterministic:
    atlas-a2, atlas-a3: unknown
    ascend-950: yes
  parameters:
    self:
      dtypes: bfloat16, float16
    mat2:
      dtypes: bfloat16, float16, float32
    out:
      dtypes: bfloat16, float16, float32
aclnnMaxDim:
  parameters:
    indices:
      dtypes:
        atlas-training, atlas-inference: bool, float32, float16, int8, int16, uint16, uint8, int32, int64, uint32, uint64, float64, complex64, complex128
        atlas-a2, atlas-a3, ascend-950: bool, float32, float16, int8, int16, uint16, uint8, int32, int64, uint32, uint64, float64, complex64, complex128, bfloat16
aclnnMaxPool2dWithIndices:
  limits: [kernelSize, stride, padding, dilation, indices, constraints]
  parameters:
    out:
      same_as: null
aclnnMaxPool2dWithIndicesBackward:
  limits: [gradOutput, self, indices, kernelSize, stride, padding, dilation, gradInput, constraints]
aclnnMm:
  limits: [self, mat2, out, cubeMathType]
aclnnMultinomialTensor:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnNanMedianDim:
  deterministic: unknown
  limits: [dim, valuesOut, constraints]
aclnnNonMaxSuppression:
  deterministic: unknown
aclnnNonzero:
  parameters:
    out:
      noncontiguous: yes
aclnnNorm:
  deterministic: no
aclnnNormalFloatFloat:
  limits: null
  parameters:
    out:
      dtypes: float16, float32, float64
      noncontiguous: null
aclnnNormalFloatTensor:
  limits: null
  parameters:
    std:
      dtypes: float16, float32, float64
      noncontiguous: null
    out:
      dtypes: float16, float32, float64
      noncontiguous: null
aclnnNormalTensorFloat:
  limits: null
  parameters:
    mean:
      dtypes: float16, float32, float64
      noncontiguous: null
    out:
      dtypes: float16, float32, float64
      noncontiguous: null
aclnnNormalTensorTensor:
  limits: [mean, std, out]
  parameters:
    mean:
      same_as: null
      dtypes: float16, float32, float64
      noncontiguous: null
    std:
      same_as: null
      dtypes: float16, float32, float64
      noncontiguous: null
    out:
      dtypes: float16, float32, float64
      noncontiguous: null
aclnnNpuFormatCast:
  parameters:
    srcTensor:
      dtypes:
        atlas-a2, atlas-a3: int8, uint8, int32, uint32, float32, float16
        ascend-950: int8, int32, float32, float16, bfloat16, float8_e4m3fn, float4_e2m1fn
      formats: ND, FRACTAL_NZ, NCDHW, NDC1HWC0, FRACTAL_Z_3D, NCL
  combinations:
    atlas-a2, atlas-a3:
    - {srcTensor: [int8, uint8, float32, float16, int32, uint32]}
    - {srcTensor: [int8, uint8, float32, float16, int32, uint32], dstTensor: [int8, uint8, float32, float16, bfloat16, int32, uint32]}
    - {srcTensor: [float32, int32, uint32]}
    - {srcTensor: float16}
    - {srcTensor: [int8, uint8]}
    ascend-950:
    - {srcTensor: int8}
    - {srcTensor: int32}
    - {srcTensor: float32}
    - {srcTensor: float16}
    - {srcTensor: bfloat16}
    - {srcTensor: float8_e4m3fn}
    - {srcTensor: float4_e2m1fn}
    - {srcTensor: int8, dstTensor: int8}
    - {srcTensor: int32, dstTensor: int32}
    - {srcTensor: float32, dstTensor: float32}
    - {srcTensor: float16, dstTensor: float16}
    - {srcTensor: bfloat16, dstTensor: bfloat16}
    - {srcTensor: float8_e4m3fn, dstTensor: float8_e4m3fn}
    - {srcTensor: float4_e2m1fn, dstTensor: float4_e2m1fn}
aclnnOneHot:
  parameters:
    self:
      dtypes:
        atlas-training, atlas-inference, atlas-a2, ascend-950: uint8, int32, int64
        atlas-a3: int32, int64
      ranks: 1-8
    onValue:
      dtypes:
        atlas-training, atlas-inference, atlas-a2, ascend-950: float16, float32, int8, uint8, int32, int64
        atlas-a3: float16, float32, int8, int32, int64
    offValue:
      dtypes:
        atlas-training, atlas-inference, atlas-a2, ascend-950: float16, float32, int8, uint8, int32, int64
        atlas-a3: float16, float32, int8, int32, int64
    out:
      dtypes:
        atlas-training, atlas-inference, atlas-a2, ascend-950: float16, float32, int8, uint8, int32, int64
        atlas-a3: float16, float32, int8, int32, int64
aclnnPolar:
  source: ops-math/math/complex/docs/aclnnPolar.md
  support:
    atlas-training, atlas-200i-500-a2, ascend-950: no
    atlas-inference, atlas-a2, atlas-a3: yes
aclnnPrelu:
  source: ops-nn/activation/prelu/docs/aclnnPrelu.md
aclnnPreluBackward:
  parameters:
    gradInput:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
    gradWeight:
      dtypes:
        atlas-training: float16, float32
        atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
aclnnQr:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
aclnnQuantBatchMatmulInplaceAdd:
  parameters:
    x1:
      dtypes: float8_e4m3fn, float8_e5m2
    x2:
      dtypes: float8_e4m3fn, float8_e5m2
    x1Scale:
      dtypes: float8_e8m0fnu
      ranks: [3]
      optional: yes
    x2Scale:
      dtypes: float8_e8m0fnu
      ranks: [3]
  combinations:
    ascend-950:
    - {x1: [float8_e5m2, float8_e4m3fn], x2: [float8_e5m2, float8_e4m3fn], x1Scale: float8_e8m0fnu, x2Scale: float8_e8m0fnu}
    - {x1: [float8_e5m2, float8_e4m3fn], x2: [float8_e5m2, float8_e4m3fn]}
aclnnQuantConvolutionWeightNz:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  parameters:
    input:
      ranks: unknown
    weight:
      ranks: unknown
    bias:
      ranks: unknown
    scale:
      ranks: unknown
    output:
      ranks: unknown
aclnnQuantMatmulDequant:
  parameters:
    weight:
      dtypes: unknown
aclnnQuantMatmulV3:
  parameters:
    x1:
      dtypes:
        atlas-inference, ascend-950: int8
        atlas-a2, atlas-a3: int8, int32, int4
      noncontiguous:
        atlas-inference, atlas-a2, atlas-a3: yes
        ascend-950: unknown
    x2:
      dtypes:
        atlas-inference, ascend-950: int8
        atlas-a2, atlas-a3: int8, int32, int4
      formats: unknown
      noncontiguous:
        atlas-inference, atlas-a2, atlas-a3: yes
        ascend-950: unknown
    scale:
      noncontiguous:
        atlas-inference, atlas-a2, atlas-a3: no
        ascend-950: unknown
    offset:
      noncontiguous:
        atlas-inference, atlas-a2, atlas-a3: no
        ascend-950: unknown
    bias:
      noncontiguous:
        atlas-inference, atlas-a2, atlas-a3: no
        ascend-950: unknown
    out:
      noncontiguous:
        atlas-inference, atlas-a2, atlas-a3: yes
        ascend-950: unknown
  combinations:
    atlas-a2, atlas-a3:
    - {x1: int8, x2: int8, scale: [uint64, int64], bias: int32, out: float16}
    - {x1: int8, x2: int8, scale: [uint64, int64], offset: float32, bias: int32, out: int8}
    - {x1: int8, x2: int8, scale: [float32, bfloat16], bias: [int32, bfloat16, float32], out: bfloat16}
    - {x1: [int4, int32], x2: [int4, int32], scale: [uint64, int64], bias: int32, out: float16}
    - {x1: int8, x2: int8, scale: [float32, bfloat16], bias: int32, out: int32}
    ascend-950:
    - {x1: int8, x2: int8, scale: [uint64, int64], bias: int32, out: [float16, bfloat16]}
    - {x1: int8, x2: int8, scale: [uint64, int64], offset: float32, bias: int32, out: int8}
    - {x1: int8, x2: int8, scale: [float32, bfloat16], bias: [int32, bfloat16, float32], out: bfloat16}
    - {x1: int8, x2: int8, scale: [float32, bfloat16], bias: int32, out: int32}
aclnnQuantMatmulV4:
  parameters:
    x1:
      dtypes:
        atlas-inference, ascend-950: int8
        atlas-a2, atlas-a3: int8, int32, int4
    x2:
      dtypes:
        atlas-inference, ascend-950: int8
        atlas-a2, atlas-a3: int8, int32, int4
    out:
      noncontiguous:
        atlas-inference, atlas-a2, atlas-a3: yes
        ascend-950: unknown
  combinations: null
aclnnQuantMatmulV5:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: no
    atlas-a2, atlas-a3, ascend-950: yes
  parameters:
    x1Scale:
      dtypes:
        atlas-a2, atlas-a3: float32
        ascend-950: float32, float8_e8m0fnu
    x2Scale:
      dtypes:
        atlas-a2, atlas-a3: uint64, int64, float32, bfloat16
        ascend-950: unknown
    yScale:
      dtypes:
        atlas-a2, atlas-a3: []
        ascend-950: uint64, int64
      ranks:
        atlas-a2, atlas-a3: [2]
        ascend-950: unknown
      formats:
        atlas-a2, atlas-a3: ND
        ascend-950: unknown
    x2Offset:
      dtypes:
        atlas-a2, atlas-a3: float32, float16
        ascend-950: unknown
    yOffset:
      dtypes: float32
      ranks: unknown
      formats:
        atlas-a2, atlas-a3: ND
        ascend-950: unknown
    out:
      formats:
        atlas-a2, atlas-a3: ND
        ascend-950: unknown
  combinations: null
aclnnQuantMatmulWeightNz:
  parameters:
    x1:
      dtypes:
        atlas-inference: int8
        atlas-a2, atlas-a3: int8, int4
        ascend-950: unknown
    x2:
      dtypes:
        atlas-inference: int8
        atlas-a2, atlas-a3: int4, int8, int32
        ascend-950: int8, float4_e2m1fn, float32, float8_e4m3fn
    x2Scale:
      dtypes:
        atlas-inference: uint64, int64, float32
        atlas-a2, atlas-a3: uint64, int64, float32, bfloat16
        ascend-950: unknown
    yScale:
      dtypes: []
  combinations: null
aclnnQuantMax: null
aclnnQuantize:
  limits: [x, scales, zeroPoints, axis, out, constraints]
  parameters:
    zeroPoints:
      dtypes:
        atlas-inference, atlas-a2, atlas-a3: unknown
        ascend-950: int32, int8, uint8, float32, bfloat16
    out:
      dtypes:
        atlas-inference, atlas-a2, atlas-a3: unknown
        ascend-950: int8, uint8, int32, hifloat8, float8_e4m3fn, float8_e5m2
aclnnRange:
  parameters:
    out:
      dtypes:
        atlas-training, atlas-inference, atlas-200i-500-a2: float16, float32, float64, int32, int64
        atlas-a2, atlas-a3: float16, float32, float64, bfloat16, int32, int64
        ascend-950: float16, float32, bfloat16, int32, int64
aclnnReduceLogSum:
  support:
    atlas-training, atlas-200i-500-a2, ascend-950: no
    atlas-inference, atlas-a2, atlas-a3: yes
  parameters:
    data:
      dtypes: float16, float32
    reduce:
      dtypes: float16, float32
aclnnReflectionPad1dBackward:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  limits: [self, padding]
aclnnReflectionPad2dBackward:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
aclnnReflectionPad3dBackward:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
aclnnRenorm:
  limits: [p, dim, maxNorm, out]
aclnnRepeat:
  limits: [repeats, constraints]
  parameters:
    self:
      dtypes:
        atlas-training, atlas-inference: float32, float64, float16, complex64, complex128, uint8, int8, int16, int32, int64, uint16, uint32, uint64, bool
        atlas-a2, atlas-a3: unknown
        ascend-950: float32, float64, float16, complex64, complex128, uint8, int8, int16, int32, int64, uint16, uint32, uint64, bool, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn
    out:
      dtypes:
        atlas-training, atlas-inference: float32, float64, float16, complex64, complex128, uint8, int8, int16, int32, int64, uint16, uint32, uint64, bool
        atlas-a2, atlas-a3: unknown
        ascend-950: float32, float64, float16, complex64, complex128, uint8, int8, int16, int32, int64, uint16, uint32, uint64, bool, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn
aclnnReplicationPad1d:
  parameters:
    padding:
      dtypes: null
    out:
      ranks: null
aclnnReplicationPad1dBackward:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
aclnnReplicationPad2dBackward:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
aclnnReplicationPad3d:
  parameters:
    padding:
      dtypes: null
aclnnReplicationPad3dBackward:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    gradOutput:
      dtypes:
        atlas-training: float16, float32, float64, complex64, complex128
        atlas-inference, atlas-a2, atlas-a3: float16, float32, bfloat16, float64, complex64, complex128
    self:
      dtypes:
        atlas-training: float16, float32, float64, complex64, complex128
        atlas-inference, atlas-a2, atlas-a3: float16, float32, bfloat16, float64, complex64, complex128
    gradInput:
      dtypes:
        atlas-training: float16, float32, float64, complex64, complex128
        atlas-inference, atlas-a2, atlas-a3: float16, float32, bfloat16, float64, complex64, complex128
aclnnRmsNormDynamicMxQuant: null
aclnnRmsNormGrad:
  parameters:
    dy:
      ranks: 1-8
    x:
      ranks: 1-8
    gamma:
      ranks: 1-8
    dxOut:
      ranks: 1-8
    dgammaOut:
      ranks: 1-8
aclnnRmsNormGradQuant: null
aclnnRmsNormQuantV3: null
aclnnRoiPoolingGradWithArgMax:
  deterministic: unknown
aclnnRoiPoolingWithArgMax:
  limits: [x, rois, pooled_h, pooled_w, spatial_scale_h, spatial_scale_w, y, argmax]
aclnnRoll:
  parameters:
    x:
      dtypes: bfloat16, float16, float32, int8, uint8, int32, int64, uint32, bool
    out:
      dtypes: bfloat16, float16, float32, int8, uint8, int32, int64, uint32, bool
aclnnRotateQuant: null
aclnnScatter:
  deterministic: yes
aclnnScatterAdd:
  deterministic: yes
aclnnScatterDiv: null
aclnnScatterList:
  limits: [var, updates, reduce]
  parameters:
  - name: var
    ctype: aclTensorList*
    role: inout
    dtypes: int8, int16, int32, uint8, uint16, uint32, float16, bfloat16, float32
    ranks: 0-8
    formats: ND
    noncontiguous: yes
  - name: indices
    ctype: aclTensor*
    role: input
    dtypes: int32, int64
    ranks: 0-8
    formats: ND
    noncontiguous: yes
  - name: updates
    ctype: aclTensor*
    role: input
    dtypes: int8, int16, int32, uint8, uint16, uint32, float16, bfloat16, float32
    ranks: 0-8
    formats: ND
    noncontiguous: yes
  - name: mask
    ctype: aclTensor*
    role: input
    optional: yes
    dtypes: uint8
    ranks: 0-8
    formats: ND
    noncontiguous: yes
  - name: reduce
    ctype: char*
    role: input
    values: [update]
  - name: axis
    ctype: int64_t
    role: input
aclnnScatterMax: null
aclnnScatterMin: null
aclnnScatterMul: null
aclnnScatterNd:
  deterministic: unknown
aclnnScatterNdUpdate:
  parameters:
    varRef:
      dtypes: float16, bfloat16, float32, int64, bool, int8
      noncontiguous: yes
    updates:
      dtypes: float16, bfloat16, float32, int64, bool, int8
aclnnScatterValue:
  deterministic: yes
  statuses: null
  limits: [self, dim, index, value, out, constraints]
  parameters:
    self:
      dtypes:
        atlas-a2, atlas-a3: uint8, int8, int16, int32, int64, bool, float16, float32, float64, complex64, complex128, bfloat16
        ascend-950: unknown
    reduce:
      values: null
    out:
      dtypes:
        atlas-a2, atlas-a3: uint8, int8, int16, int32, int64, bool, float16, float32, float64, complex64, complex128, bfloat16
        ascend-950: unknown
      formats: null
      noncontiguous: null
aclnnSearchSorted:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
aclnnShrink:
  support:
    atlas-training, atlas-200i-500-a2, ascend-950: no
    atlas-inference, atlas-a2, atlas-a3: yes
aclnnSignbit:
  source: ops-math/math/less/docs/aclnnSignbit.md
aclnnSimThreadExponential:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  limits: null
aclnnSinc:
  source: ops-math/math/sin/docs/aclnnSinc&aclnnInplaceSinc.md
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training: int8, int16, int32, int64, uint8, bool, float32, float16, float64
        atlas-a2, atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
    out:
      dtypes:
        atlas-training: float32, float16, float64
        atlas-a2, atlas-a3: float32, float16, float64, bfloat16
aclnnSlogdet:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
aclnnSmoothL1LossBackward:
  limits: [gradOutput, self, target, beta]
  parameters:
  - name: gradOutput
    ctype: aclTensor*
    role: input
    dtypes: float32, float16, bfloat16
    ranks: 1-8
    formats: ND
    noncontiguous: yes
  - name: self
    ctype: aclTensor*
    role: input
    dtypes: float32, float16, bfloat16
    ranks: 0-8
    formats: ND
    noncontiguous: yes
  - name: target
    ctype: aclTensor*
    role: input
    dtypes: float32, float16, bfloat16
    ranks: 0-8
    formats: ND
    noncontiguous: yes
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
    dtypes: float32, float16, bfloat16
    ranks: 0-8
    formats: ND
    noncontiguous: yes
aclnnSoftMarginLoss:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
aclnnSoftshrink:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    out:
      dtypes:
        atlas-training, atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnSort:
  parameters:
    valuesOut:
      dtypes:
        atlas-training, atlas-inference: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, bool, uint16, uint32, uint64
        atlas-a2, atlas-a3: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, bool
        ascend-950: bfloat16, float16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64
aclnnSparse4to2QuantMatmulWeightNz:
  deterministic: unknown
aclnnStridedSliceAssignV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2: no
    atlas-a2, atlas-a3, ascend-950: yes
aclnnSvd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnSwigluBackwardMxQuantWithDualAxis: null
aclnnSwigluGroupQuant: null
aclnnSwigluGroupQuantGrad: null
aclnnSwigluMxQuant: null
aclnnSwigluMxQuantWithDualAxis: null
aclnnSyncBatchNormGatherStats:
  parameters:
    totalSquareSum:
      same_as: null
    mean:
      same_as: null
    variance:
      same_as: null
    batchMean:
      same_as: null
    batchInvstd:
      same_as: null
aclnnTake:
  statuses: null
  limits: [index, out, constraints]
  parameters:
    self:
      ranks: null
    index:
      ranks: null
    out:
      ranks: null
aclnnTanhBackward:
  limits: [gradOutput, output, gradInput, constraints]
  parameters:
    gradOutput:
      dtypes: unknown
    output:
      dtypes: unknown
    gradInput:
      dtypes: unknown
aclnnTfScatterAdd:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  statuses: null
  limits: [indices, constraints]
  parameters:
    varRef:
      ranks: null
      same_as: updates
    indices:
      ranks: null
    updates:
      ranks: null
      same_as: varRef
aclnnThreshold:
  support:
    atlas-training, atlas-a2, atlas-a3: yes
    atlas-inference, atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training: float16, float32, int32, int8, uint8, int16, int64
        atlas-a2, atlas-a3: bfloat16, float16, float32, int32, int8, uint8, int16, int64
    threshold:
      dtypes:
        atlas-training: float16, float32, int32, int8, uint8, int16, int64
        atlas-a2, atlas-a3: bfloat16, float16, float32, int32, int8, uint8, int16, int64
    value:
      dtypes:
        atlas-training: float16, float32, int32, int8, uint8, int16, int64
        atlas-a2, atlas-a3: bfloat16, float16, float32, int32, int8, uint8, int16, int64
    out:
      dtypes:
        atlas-training: float16, float32, int32, int8, uint8, int16, int64
        atlas-a2, atlas-a3: bfloat16, float16, float32, int32, int8, uint8, int16, int64
aclnnTopKTopPSampleV2:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
  statuses: [161001, 161002]
aclnnTransposeBatchMatMulWeightNz: null
aclnnTransposeQuantBatchMatMul:
  limits: [x1, x2, bias, x1Scale, x2Scale, groupSize, batchSplitFactor, out, constraints]
  parameters:
    x1:
      dtypes: float8_e5m2, float8_e4m3fn
    x2:
      dtypes: float8_e5m2, float8_e4m3fn
    bias:
      dtypes: bfloat16, float16, float32
    x1Scale:
      optional: null
      dtypes: float32
      ranks: unknown
    x2Scale:
      dtypes: float32
      ranks: unknown
    dtype:
      values: [1, 27]
    groupSize:
      ctype: int32_t
    out:
      dtypes: float16, bfloat16
      noncontiguous: null
aclnnTransposeQuantBatchMatMulWeightNz: null
aclnnUnfoldGrad:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnUpsampleBilinear2dBackward:
  deterministic: yes
aclnnUpsampleBilinear2dBackwardV2:
  deterministic: yes
aclnnUpsampleLinear1dBackward:
  deterministic: yes
aclnnUpsampleNearestExact1d:
  support:
    atlas-training, atlas-200i-500-a2, ascend-950: no
    atlas-inference, atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    out:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnUpsampleNearestExact1dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnUpsampleNearestExact2d:
  support:
    atlas-training, atlas-200i-500-a2, ascend-950: no
    atlas-inference, atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    out:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnUpsampleNearestExact2dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnUpsampleNearestExact3d:
  support:
    atlas-training, atlas-200i-500-a2, ascend-950: no
    atlas-inference, atlas-a2, atlas-a3: yes
  parameters:
    self:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
    out:
      dtypes:
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16
aclnnUpsampleNearestExact3dBackward:
  support:
    atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
    atlas-a2, atlas-a3: yes
aclnnUpsampleTrilinear3d:
  support:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    atlas-200i-500-a2, ascend-950: no
  parameters:
    self:
      dtypes:
        atlas-training: float32, float16, float64
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16, float64
    out:
      dtypes:
        atlas-training: float32, float16, float64
        atlas-inference: float32, float16
        atlas-a2, atlas-a3: float32, float16, bfloat16, float64
aclnnXlog1py: null
