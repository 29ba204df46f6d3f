# Where the vendor's code overrules its pages. Internal: specs/errata.py reads every file in this folder.
#
# apis, products, parameters: where it holds. Left out, they mean every API, every product and every tensor.
# Then one of:  refuses (dtypes), with unless  |  same_as (a parameter)  |  rule and status, with when_null.
# `unless` is in words, so refops.check only warns of that erratum; but with `when_promoted: true` it can tell.
# evidence: a file and line, or "recorded": the status that the vendor's unmodified argument checks returned on a CPU
#   with the runtime stubbed, at ops-math c41933244, ops-nn e5c3fa932 and opbase aa3cd74.

# bfloat16 on the chips that lack it
- products: &older atlas-training, atlas-inference, atlas-200i-500-a2
  refuses: bfloat16
  evidence: >-
    a general rule, as these chips lack bfloat16: of 82 APIs whose pages list it there, the code of 61 refuses it
    (recorded or read at ops-math c41933244 and ops-nn e5c3fa932), and the other 21 are excepted
  # First, three that have entries of their own. Then those whose checks were recorded to accept it on one of these
  # products, and from aclnnAddLayerNormQuantV2 on, those whose source has one list of dtypes for every chip.
  except_apis: >-
    aclnnL1Loss, aclnnSigmoid, aclnnSmoothL1Loss,
    aclnnAddRmsNormQuant, aclnnApplyTopKTopP, aclnnArgMax, aclnnAvgPool2d, aclnnCat, aclnnConvolution,
    aclnnConvolutionBackward, aclnnElu, aclnnEqScalar, aclnnGridSampler2D, aclnnIm2col, aclnnIndex, aclnnIndexPutImpl,
    aclnnInplaceCopy, aclnnInplaceRandom, aclnnInplaceZero, aclnnLayerNormBackward, aclnnLinalgVectorNorm, aclnnLog10,
    aclnnLogicalAnd, aclnnLogicalNot, aclnnNorm, aclnnNormalFloatFloat, aclnnRepeat, aclnnRoundDecimals, aclnnSWhere,
    aclnnSign, aclnnSort, aclnnSplitTensor, aclnnSplitWithSize, aclnnUpsampleBilinear2d, aclnnUpsampleLinear1d,
    aclnnUpsampleLinear1dBackward, aclnnUpsampleNearest1dBackward, aclnnUpsampleNearest3d,
    aclnnUpsampleNearest3dBackward, aclnnUpsampleTrilinear3d, aclnnUpsampleTrilinear3dBackward,
    aclnnAddLayerNormQuantV2, aclnnChannelShuffle, aclnnInplaceElu, aclnnReflectionPad1dBackward,
    aclnnReflectionPad2dBackward, aclnnReflectionPad3dBackward, aclnnReplicationPad1d, aclnnReplicationPad1dBackward,
    aclnnReplicationPad2d, aclnnReplicationPad2dBackward, aclnnReplicationPad3d, aclnnReplicationPad3dBackward
- apis: aclnnL1Loss
  products: *older
  refuses: bfloat16
  unless: the inputs promote to another dtype
  when_promoted: true
  evidence: &recorded recorded from the argument checks of ops-math c41933244 and ops-nn e5c3fa932
- {apis: aclnnSigmoid, products: *older, parameters: self, refuses: bfloat16, evidence: *recorded}
- {apis: aclnnSmoothL1Loss, products: *older, parameters: "self, target", refuses: bfloat16, evidence: *recorded}

# Other dtypes that are listed but refused
- apis: aclnnAbs
  products: atlas-a2, atlas-a3
  refuses: complex32
  evidence: ops-math c41933244, aclnn_abs.cpp:94
- apis: aclnnVarMean
  products: atlas-a2, atlas-a3
  refuses: bfloat16
  evidence: ops-math c41933244, aclnn_var_mean.cpp:42
- apis: aclnnCast
  products: *older
  refuses: complex32, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1fn, float4_e1m2
  evidence: ops-math c41933244, aclnn_cast.cpp:47
- apis: aclnnCat
  products: atlas-training, atlas-inference
  refuses: uint16, uint32, uint64, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0fnu, float4_e2m1fn, float4_e1m2
  evidence: ops-math c41933244, aclnn_cat.cpp:48
- apis: aclnnIndex
  products: atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3
  parameters: self, out
  refuses: complex64
  evidence: ops-nn e5c3fa932, aclnn_index.cpp:88
- apis: aclnnInplaceFillDiagonal
  refuses: complex64
  evidence: ops-math c41933244, aclnn_fill_diagonal.cpp:39
- apis: aclnnOneHot
  products: atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3
  refuses: int8, uint8
  evidence: ops-math c41933244, aclnn_one_hot.cpp:33
- apis: aclnnRoll
  products: *older
  refuses: int16
  evidence: ops-math c41933244, aclnn_roll.cpp:37
- apis: aclnnThresholdBackward
  products: ascend-950
  refuses: int64
  unless: threshold is 0
  evidence: ops-nn e5c3fa932, aclnn_threshold_backward.cpp:61

# Rules that the page lacks
- apis: aclnnStdMeanCorrection
  products: atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3
  parameters: stdOut, meanOut
  same_as: self
  evidence: ops-math c41933244, aclnn_std_mean_correction.cpp:67

# Statuses of null pointers.
- apis: aclnnBatchNormElemt
  parameters: input, mean, invstd, output
  rule: "null"
  status: 161002
  evidence: ops-nn e5c3fa932, aclnn_batch_norm_elemt.cpp:119
- apis: aclnnAddRmsNorm
  products: ascend-950
  parameters: rstdOut
  rule: "null"
  status: 161002
  evidence: &sampled recorded on atlas-a2 or ascend-950 from the argument checks of the commits of edition 2026-08
- {apis: "aclnnAscendQuant, aclnnAscendQuantV3", parameters: roundMode, rule: "null", status: 161002, evidence: *sampled}
- apis: aclnnGroupNormBackward
  parameters: outputMask, gradInput, gradGammaOut, gradBetaOut
  rule: "null"
  status: 161002
  evidence: *sampled
- {apis: aclnnUpsampleBilinear2d, parameters: outputSize, rule: "null", status: 161002, evidence: *sampled}
- {apis: aclnnUpsampleBilinear2d, parameters: "self, out", rule: "null", status: 561103, evidence: *sampled}
- {apis: aclnnBinaryCrossEntropy, parameters: "self, target, out", rule: "null", status: 561103, evidence: *sampled}
- {apis: aclnnBitwiseNot, parameters: out, rule: "null", status: 561103, evidence: *sampled}
- {apis: aclnnLinspace, parameters: "start, end, out", rule: "null", status: 561103, evidence: *sampled}
- {apis: aclnnRemainderScalarTensor, parameters: "self, other, out", rule: "null", status: 561103, evidence: *sampled}
- {apis: aclnnStack, parameters: tensors, rule: "null", status: 561103, evidence: *sampled}
- {apis: aclnnTriangularSolve, parameters: "self, xOut", rule: "null", status: 561103, evidence: *sampled}

# Statuses of other rules
- {apis: aclnnBatchNormElemt, parameters: output, rule: dtype, status: 561103, evidence: *recorded}
- apis: aclnnStd, aclnnStdMeanCorrection
  parameters: out, stdOut, meanOut
  rule: shape
  when_null: dim
  status: 561103
  evidence: *recorded
- {apis: aclnnSmoothL1Loss, parameters: result, rule: shape, status: 561103, evidence: *recorded}
- {apis: aclnnAddRmsNorm, parameters: rstdOut, rule: shape, status: 561103, evidence: *sampled}
- {apis: aclnnAddRmsNormQuant, parameters: "y1Out, xOut", rule: shape, status: 561103, evidence: *sampled}
- {apis: aclnnEmbedding, parameters: out, rule: shape, status: 561103, evidence: *sampled}
- apis: aclnnSoftmaxCrossEntropyWithLogits
  parameters: loss, backprop
  rule: shape
  status: 561103
  evidence: *sampled
- apis: aclnnBatchNormBackward
  products: atlas-a2, atlas-a3
  parameters: gradWeight, gradBias
  rule: shape
  status: 561103
  evidence: *sampled
- apis: aclnnAdaptiveAvgPool2dBackward, aclnnMatmul, aclnnUpsampleNearest1dBackward, aclnnUpsampleNearest2dBackward
  products: ascend-950
  parameters: out, gradInput
  rule: shape
  status: 561103
  evidence: *sampled
