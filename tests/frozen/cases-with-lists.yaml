format: 1
cases:
  - api: aclnnCat
    name: list
    args:
      tensors:
        - {dtype: float16, shape: [2, 2], data: [1, 2, 3, 4]}
        - {dtype: float16, shape: [2, 1], strides: [4, 1], offset: 3, data: [5, 6]}
      dim: 1
  - api: aclnnGeluBackwardV2
    name: string
    args:
      gradOutput: {dtype: float32, shape: [3]}
      self: {dtype: float32, shape: [3], data: [-1, 0, 2.5]}
      approximate: tanh
  - api: aclnnCast
    name: packed
    args:
      self: {dtype: int32, shape: [4], data: [1, -2, 7, -8]}
      dtype: int4
