format: 1
cases:
  - api: aclnnNorm
    name: stepped view
    args:
      self: {dtype: float16, shape: [2, 3], strides: [8, 2], offset: 1, storage_shape: [16], data: spikes}
      pScalar: {value: inf, dtype: float32}
      dim: [-1]
      keepdim: false
      out: {dtype: float32, shape: [2], format: ND}
  - api: aclnnMseLossOut
    args:
      self: {dtype: float32, shape: [2], data: [1, -0.5]}
      target: {dtype: bfloat16, shape: [3, 2], data: {uniform: [-5, 5], include: [0]}}
      reduction: sum
  - api: aclnnVarMean
    args: {self: {dtype: float32, shape: [9], data: {normal: [100, 1]}}, dim: null, correction: 1, keepdim: true}
