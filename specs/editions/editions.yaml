# The editions that ship, oldest first. After a change in this directory, run `python -m specs.importer.shipped`.
#
# commits: the commit of each of the vendor's repositories that the pages were read from.
# base: the edition is a CANN release, stored in NAME.yaml as its differences from this other one.
# may_have: APIs without a readable page in the release, which its sources name all the same, or have a kernel for,
#   or which run on the older products, whose pages 8.5.0 mostly omits. Whether the release has them is unknown.

baseline: {}
8.5.0:
  base: 9.0.0
  commits:
    ops-math: f1a42c5381bbd33981877ad87751d242663c2ce6
    ops-nn: e9f5c1b3e0acba40c9ce0d9a7b9c157f4dea0029
    ops-cv: a03cd58dee1c03732ccd2c9a14de79bb420fa82d
  may_have: [
    aclnnAddLayerNormQuantV2, aclnnAddN, aclnnAddV3, aclnnAngleV2, aclnnBitwiseAndTensorOut, aclnnCoalesceSparse,
    aclnnDequantSwigluQuantV2, aclnnDynamicQuantV3, aclnnFusedQuantMatmul, aclnnGeluQuant, aclnnHansDecode,
    aclnnHansEncode, aclnnIndexAddV2, aclnnInplaceAddV3, aclnnInplaceBitwiseAndTensorOut, aclnnInplaceNormalTensor,
    aclnnInplaceRandomTensor, aclnnInplaceUniformTensor, aclnnInstanceNorm, aclnnLSTM, aclnnLayerNormQuant,
    aclnnMatmulCompress, aclnnNormalFloatFloat, aclnnScatterList, aclnnSilentCheck, aclnnSilentCheckV2,
    aclnnStridedSlice,
  ]
9.0.0:
  base: 9.1.0
  commits:
    ops-math: ce515930d875e6fb0187195e0b328ab2def4bea5
    ops-nn: 0413e303e6cd1986b592c3e039f2579ac0f10b62
    ops-cv: 197f5fbcf9ab6d42d3d2c2dec089a3fe0489de9c
  may_have: [aclnnAddN, aclnnBitwiseXorScalar, aclnnInplaceBitwiseXorScalar]
9.1.0:
  base: 2026-08
  commits:
    ops-math: c821871ee4bccb0c564a582d1b362072c356a88d
    ops-nn: ceb4536a2bd6fc99b85aec9d0fdcc0f470376292
    ops-cv: 4d57ffe7bfa2c903ced575cea269ffcc3a9613bd
  may_have: [
    aclnnCoalesceSparse, aclnnForeachACosInplace, aclnnForeachAddListInplace, aclnnForeachDivListInplace,
    aclnnForeachLogInplace, aclnnForeachMulListInplace, aclnnForeachMulScalarInplace, aclnnForeachSubListInplace,
    aclnnForeachSubScalarInplace,
  ]
transformer:  # Those in later/ are written from newer pages, each with its own url, and no import replaces them.
  commits:
    ops-transformer: c29bc1069d3252c641e2aa059ec88f392d3f05ac
2026-08:
  commits:
    ops-math: c41933244c31e44fd496e3bb3212164f8c48c214
    ops-nn: e5c3fa9327ea95ba26d06227e746923580d10921
    ops-cv: 6ae87653464d2afb064c829e529abba2e278b0c4
