- cases: aclnnGridSampler2DBackward/*outputMask=null,*
  kinds: accepted
  reason: A null outputMask returns success, and nothing is computed (ops-cv 6ae876534, aclnn_grid_sampler2d_backward.cpp:231).
- cases: ["aclnnUpsampleLinear1dBackward/*out.shape=*", "aclnnUpsampleLinear1dBackward/*,out=longer,*"]
  products: [atlas-a2, atlas-a3]
  kinds: accepted
  reason: The argument checks do not compare the length of out with inputSize (recorded from those of ops-cv 6ae876534).
- cases: ["aclnnUpsampleNearest1d/*out.shape=*", "aclnnUpsampleNearest1d/*,out=longer,*"]
  products: ascend-950
  kinds: accepted
  reason: The argument checks do not compare the length of out with outputSize (recorded from those of ops-cv 6ae876534).
- cases: aclnnUpsampleBilinear2dBackward/*/scaled,*alignCorners=false,*
  products: [atlas-training, atlas-inference, atlas-a2, atlas-a3]
  kinds: value
  reason: >-
    The scales do not reach the kernel, which takes the step from the two lengths
    (read in ops-cv 6ae876534, aclnn_upsample_bilinear_2d_backward.cpp; not run).
- cases:
    - aclnnUpsampleLinear1d/data/*,special
    - aclnnUpsampleLinear1dBackward/data/*,special
    - aclnnUpsampleBilinear2d/data/*,special
    - aclnnUpsampleBicubic2d/data/*,special
    - aclnnUpsampleBicubic2dBackward/data/*,special
    - aclnnUpsampleTrilinear3d/data/*,special
    - aclnnUpsampleTrilinear3dBackward/data/*,special
    - aclnnUpsampleNearest1dBackward/data/*/doubled,*,special
    - aclnnUpsampleNearest2dBackward/data/*/doubled,*,special
    - aclnnUpsampleNearest3dBackward/data/*,special
  products: [atlas-a2, atlas-a3]
  kinds: not finite
  reason: >-
    The kernel multiplies each tile by a matrix of weights, whose zeros turn an infinity or a NaN into NaN in outputs
    that do not depend on it (read in ops-cv 6ae876534, image/*/op_kernel; not run).
- cases: aclnnUpsampleTrilinear3d/data/*,special
  products: atlas-inference
  kinds: not finite
  reason: The page rules out infinite inputs on this product (ops-cv 6ae876534, aclnnUpsampleTrilinear3d.md).
