# 4 of 4 calls were mapped, and gave 4 distinct cases.
format: 1
cases:
- api: aclnnRsqrt
  name: rsqrt/bfloat16/2x2
  args:
    self:
      dtype: bfloat16
      shape: [2, 2]
      strides: [1, 2]
      offset: 0
      storage_shape: [4]
      data: {file: tensors/efac47779cf7b743.bin}
    out:
      dtype: bfloat16
      shape: [2, 2]
- api: aclnnMm
  name: mm/bfloat16/2x2,2x2
  args:
    self:
      dtype: bfloat16
      shape: [2, 2]
      strides: [1, 2]
      offset: 0
      storage_shape: [4]
      data: {file: tensors/f8faf57e50871980.bin}
    mat2:
      dtype: bfloat16
      shape: [2, 2]
      data: {file: tensors/d7615e7004e150a7.bin}
    out:
      dtype: bfloat16
      shape: [2, 2]
    cubeMathType: 0
- api: aclnnReduceSum
  name: sum.dim_IntList/bfloat16/2x2
  args:
    self:
      dtype: bfloat16
      shape: [2, 2]
      data: {file: tensors/080135f9d74515dd.bin}
    dims: [0]
    keepDims: false
    dtype: bfloat16
    out:
      dtype: bfloat16
      shape: [2]
- api: aclnnInplaceZero
  name: zeros/float32/3
  args:
    selfRef:
      dtype: float32
      shape: [3]
      data: normal
