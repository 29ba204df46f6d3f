# Dtypes of the first tensor that the vendor's argument checks accept, though the page of edition 2026-08 denies the
# dtype or the product. Recorded as errata_lists/general.yaml describes. No kernel ran, so these are notes and change no answer.
# Internal: specs/beyond_page.py reads it.
aclnnAcos:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
  atlas-a2: bfloat16
  ascend-950: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool
aclnnAcosh:
  atlas-training, atlas-inference: int8, int16, int32, int64, uint8, bool, complex64, complex128
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
  atlas-a2: bfloat16, int8, int16, int32, int64, uint8, bool, complex64, complex128
  ascend-950: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnAddRmsNorm:
  atlas-training, atlas-200i-500-a2: float32, float16, bfloat16
aclnnAddRmsNormQuant:
  atlas-training, atlas-200i-500-a2: float32, float16, bfloat16
  atlas-inference: float32, bfloat16
  atlas-a2, atlas-a3: float32
aclnnAddcdiv:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int64
aclnnAddcmul:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int32, int64, uint8
aclnnAdds:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnApplyAdamWV2:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16
aclnnApplyTopKTopP:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, bfloat16
aclnnArange:
  atlas-200i-500-a2: float32, float16, float64, int32, int64
aclnnArgMax:
  atlas-200i-500-a2: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8
aclnnArgsort:
  atlas-200i-500-a2: float32, float16, int8, int16, int32, int64, uint8
aclnnAsin:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
  atlas-a2, ascend-950: bfloat16
aclnnAsinh:
  atlas-training, atlas-inference: complex64, complex128
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
  atlas-a2: bfloat16, complex64, complex128
  ascend-950: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnAtan:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
  ascend-950: float64
aclnnAtanh:
  atlas-training, atlas-inference: complex64, complex128
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
  atlas-a2: bfloat16, complex64, complex128
  ascend-950: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnBatchNormBackward:
  atlas-inference, atlas-200i-500-a2: float32, float16
aclnnBatchNormReduceBackward:
  atlas-inference, atlas-200i-500-a2: float32, float16
aclnnBinaryCrossEntropy:
  atlas-200i-500-a2: float32, float16
aclnnBinaryCrossEntropyBackward:
  atlas-200i-500-a2: float32, float16
aclnnBincount:
  atlas-200i-500-a2: int8, int16, int32, int64, uint8
aclnnBitwiseAndScalar:
  atlas-200i-500-a2: int8, int16, int32, int64, uint8, bool
aclnnBitwiseAndTensor:
  atlas-200i-500-a2: int8, int16, int32, int64, uint8, bool
aclnnBitwiseNot:
  atlas-200i-500-a2: int8, int16, int32, int64, uint8, bool
aclnnBitwiseOrScalar:
  atlas-200i-500-a2: int8, int16, int32, int64, uint8, bool
aclnnBitwiseOrTensor:
  atlas-200i-500-a2: int8, int16, int32, int64, uint8, bool
aclnnBitwiseXorTensor:
  atlas-200i-500-a2: int8, int16, int32, int64, uint8, bool
aclnnCast:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnCat:
  atlas-200i-500-a2: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64
aclnnCeil:
  atlas-200i-500-a2: float32, float16, float64
aclnnClamp:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8
aclnnClampMin:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8
aclnnClampTensor:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8
aclnnConstantPadNd:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnCosh:
  atlas-training, atlas-inference: int8, int16, int32, int64, uint8, bool, complex64, complex128
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
  atlas-a2: bfloat16, int8, int16, int32, int64, uint8, bool, complex64, complex128
  ascend-950: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnDivMod:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnDivMods:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnDivs:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnDot:
  atlas-200i-500-a2: float32, float16, int8, int32, uint8
aclnnDropoutDoMask:
  atlas-200i-500-a2: float32, float16
aclnnDropoutGenMask:
  atlas-200i-500-a2: uint8
aclnnDropoutGenMaskV2:
  atlas-200i-500-a2: uint8
aclnnElu:
  atlas-training: bfloat16, float64
  atlas-inference, atlas-a2, atlas-a3, ascend-950: float64
  atlas-200i-500-a2: float32, float16, bfloat16, float64
aclnnEluBackward:
  atlas-200i-500-a2: float32, float16
aclnnEmbeddingDenseBackward:
  atlas-inference, atlas-200i-500-a2: float32, float16
aclnnEqScalar:
  atlas-inference, atlas-200i-500-a2: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnEqTensor:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnEqual:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnErf:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int64, bool
  atlas-a2, ascend-950: bfloat16
aclnnErfinv:
  atlas-training: int8, int16, int32, int64, uint8, bool
  atlas-inference, atlas-200i-500-a2: float32, float16, int8, int16, int32, int64, uint8, bool
aclnnExpand:
  atlas-200i-500-a2: float32, float16, int8, int32, int64, uint8, bool
aclnnFlip:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnFloor:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8
aclnnFloorDivide:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnGather:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
  ascend-950: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool
aclnnGatherV2:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnGeGluV3:
  atlas-training, atlas-200i-500-a2: float32, float16
aclnnGeScalar:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnGeTensor:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnGelu:
  atlas-200i-500-a2: float32, float16
aclnnGeluBackward:
  atlas-200i-500-a2: float32, float16
  atlas-a2: int32, bool
  ascend-950: int32
aclnnGeluV2:
  atlas-200i-500-a2: float32, float16
aclnnGridSampler2D:
  atlas-training: bfloat16
  atlas-inference: float16, float64
  atlas-200i-500-a2: float32, bfloat16, float64
aclnnGridSampler2DBackward:
  atlas-training: float64
  atlas-inference, atlas-200i-500-a2: float32, float16, float64
aclnnGridSampler3D:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64
aclnnGroupNormBackward:
  atlas-inference, atlas-200i-500-a2: float32, float16
aclnnGtScalar:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnGtTensor:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnHardsigmoid:
  atlas-inference, atlas-200i-500-a2: float32, float16, int32
aclnnHardswish:
  atlas-inference, atlas-200i-500-a2: float32, float16
aclnnHardswishBackward:
  atlas-inference, atlas-200i-500-a2: float32, float16
aclnnHardtanh:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8
aclnnIm2col:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, bfloat16
aclnnIndex:
  atlas-inference: bfloat16
aclnnIndexAdd:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnIndexPutImpl:
  atlas-inference, atlas-200i-500-a2: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool
aclnnIndexSelect:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnInplaceAdds:
  atlas-training, atlas-a2, atlas-a3, ascend-950: complex64, complex128
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnInplaceBernoulliTensor:
  atlas-a2, atlas-a3, ascend-950: bfloat16
aclnnInplaceClampMax:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8
aclnnInplaceDivMod:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
  atlas-a2, atlas-a3: bfloat16
aclnnInplaceDivMods:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnInplaceDivs:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnInplaceErfinv:
  atlas-inference, atlas-200i-500-a2: float32, float16
aclnnInplaceFillDiagonal:
  atlas-training, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnInplaceFillScalar:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnInplaceFloor:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8
aclnnInplaceHardtanh:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8
aclnnInplaceIndexCopy:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnInplaceIndexFillTensor:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, int32, int64, bool
  ascend-950: float64, int8, int16, uint8
aclnnInplaceMaskedFillScalar:
  atlas-200i-500-a2: float32, float16, int8, int32, int64, bool
aclnnInplaceMaskedFillTensor:
  atlas-inference, atlas-200i-500-a2: float32, float16, int8, int32, int64, bool
aclnnInplaceMaskedScatter:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnInplaceMuls:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnInplaceNormal:
  atlas-training, atlas-a2, atlas-a3: int8, int16, int32, int64, uint8, bool
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnInplaceOne:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnInplaceRandom:
  atlas-training: bfloat16
  atlas-inference, atlas-200i-500-a2: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnInplaceScatter:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnInplaceScatterValue:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnInplaceSin:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: float64, complex64
aclnnInplaceSubs:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnInplaceThreshold:
  atlas-inference, atlas-200i-500-a2: float32, float16, int8, int16, int32, int64, uint8
aclnnInplaceTriu:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnInplaceUniform:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8
aclnnInplaceZero:
  atlas-training, atlas-inference: bfloat16
  atlas-200i-500-a2: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnLayerNormBackward:
  atlas-training, atlas-inference: bfloat16
  atlas-200i-500-a2: float32, float16, bfloat16
aclnnLeTensor:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnLeakyRelu:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64
  atlas-a2, atlas-a3, ascend-950: float64
aclnnLeakyReluBackward:
  atlas-200i-500-a2: float32, float16, float64
aclnnLerp:
  atlas-200i-500-a2: float32, float16
aclnnLerps:
  atlas-inference, atlas-200i-500-a2: float32, float16
aclnnLinspace:
  atlas-a2, atlas-a3, ascend-950: int64
aclnnLog10:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnLogSigmoidBackward:
  atlas-200i-500-a2: float32, float16
aclnnLogSoftmaxBackward:
  atlas-200i-500-a2: float32, float16
aclnnLogicalAnd:
  atlas-training, atlas-inference: bfloat16
  atlas-200i-500-a2: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnLogicalNot:
  atlas-training, atlas-inference: bfloat16
  atlas-200i-500-a2: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool
aclnnLogicalOr:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnLogicalXor:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnLtScalar:
  atlas-inference: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnLtTensor:
  atlas-inference: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnMaskedSelect:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnMax:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnMaxDim:
  atlas-200i-500-a2: float32, float16, int64, bool
aclnnMin:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnMinDim:
  atlas-200i-500-a2: float32, float16, int64, bool
aclnnMinimum:
  atlas-training, atlas-inference: bool
aclnnMuls:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnMultinomial:
  atlas-200i-500-a2: float32, float16, float64
aclnnNLLLoss:
  atlas-200i-500-a2: float32, float16
aclnnNLLLoss2d:
  atlas-200i-500-a2: float32, float16
aclnnNLLLoss2dBackward:
  atlas-inference, atlas-200i-500-a2: float32, float16
aclnnNLLLossBackward:
  atlas-inference, atlas-200i-500-a2: float32, float16
aclnnNeScalar:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnNeTensor:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnNonzero:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnNorm:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: float64, int8, int32, int64, uint8, bool, complex64
aclnnNormalFloatFloat:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: float32, float16, bfloat16, float64
aclnnOneHot:
  atlas-200i-500-a2: int32, int64
aclnnPermute:
  atlas-training: complex128
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnPowScalarTensor:
  atlas-a2, ascend-950: bool
aclnnPrelu:
  atlas-200i-500-a2: float32, float16
aclnnPreluBackward:
  atlas-inference, atlas-200i-500-a2: float32, float16
aclnnProd:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnProdDim:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnQuantize:
  atlas-training: float32, float16
aclnnReflectionPad1d:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnRelu:
  atlas-training, atlas-a2, atlas-a3, ascend-950: uint8
aclnnRemainderScalarTensor:
  atlas-inference: float32, float16, float64, int32, int64
  atlas-a2, ascend-950: bool
aclnnRemainderTensorScalar:
  atlas-inference: float32, float16, float64, int32, int64
  atlas-a2, ascend-950: bool
aclnnRepeat:
  atlas-training, atlas-inference: bfloat16
  atlas-200i-500-a2: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnRepeatInterleaveIntWithDim:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, int8, int16, int32, int64, uint8, bool
aclnnRoll:
  atlas-200i-500-a2: float32, float16, int8, int32, int64, uint8, bool
aclnnRoundDecimals:
  atlas-inference, atlas-200i-500-a2: float32, float16, bfloat16, float64, int32, int64
aclnnSWhere:
  atlas-200i-500-a2: bool
aclnnScatter:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnScatterAdd:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnScatterNdUpdate:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, bool
  atlas-a2, atlas-a3: int16, int32
  ascend-950: uint8
aclnnScatterValue:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnSigmoid:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: float64, int8, int32, int64, uint8, bool, complex64
aclnnSigmoidBackward:
  atlas-200i-500-a2: float32, float16, float64, complex64, complex128
aclnnSign:
  atlas-training: float32, float16, float64, int32, int64, bool, complex64, complex128
  atlas-inference, atlas-200i-500-a2: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnSiluBackward:
  atlas-inference, atlas-200i-500-a2: float32, float16
aclnnSinh:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
  ascend-950: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnSlice:
  atlas-inference, atlas-200i-500-a2: float32, float16, int8, int32, int64, uint8, bool
aclnnSmoothL1LossBackward:
  atlas-200i-500-a2: float32, float16
aclnnSoftmaxBackward:
  atlas-200i-500-a2: float32, float16
aclnnSoftmaxCrossEntropyWithLogits:
  atlas-200i-500-a2: float32, float16
aclnnSoftplus:
  atlas-200i-500-a2: float32, float16
  ascend-950: float32, float16, bfloat16
aclnnSort:
  atlas-200i-500-a2: float32, float16, bfloat16, int8, int16, int32, int64, uint8, bool
aclnnSplitTensor:
  atlas-training, atlas-inference: bfloat16
  atlas-200i-500-a2: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnSplitWithSize:
  atlas-training: bfloat16
  atlas-inference, atlas-200i-500-a2: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnStack:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnSubs:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnTan:
  atlas-training, atlas-inference: complex64
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
  ascend-950: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128
aclnnTanhBackward:
  atlas-200i-500-a2: float32, float16, float64
aclnnThresholdBackward:
  atlas-200i-500-a2: float32, float16, int8, int32, uint8
aclnnTopk:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8
aclnnTriangularSolve:
  atlas-inference, atlas-200i-500-a2: float32, float64, complex64, complex128
aclnnTril:
  atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnTriu:
  atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnUnique2:
  atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
aclnnUpsampleBicubic2dBackward:
  atlas-inference, atlas-200i-500-a2: float32, float16
aclnnUpsampleLinear1d:
  atlas-training: bfloat16
  atlas-inference, atlas-200i-500-a2: float32, float16, bfloat16
aclnnUpsampleNearest1d:
  atlas-200i-500-a2: float64, uint8
aclnnUpsampleNearest1dBackward:
  atlas-training, atlas-inference: float64
  atlas-200i-500-a2: float16, float64
aclnnUpsampleNearest2d:
  atlas-200i-500-a2: float64, uint8
aclnnUpsampleNearest3d:
  atlas-training: bfloat16
  atlas-200i-500-a2: float32, float16, bfloat16, float64
aclnnUpsampleNearest3dBackward:
  atlas-inference, atlas-200i-500-a2: float32, float16, bfloat16, float64
aclnnUpsampleTrilinear3d:
  atlas-training: bfloat16
aclnnUpsampleTrilinear3dBackward:
  atlas-training: bfloat16
  atlas-200i-500-a2, ascend-950: float32, float16, bfloat16, float64
