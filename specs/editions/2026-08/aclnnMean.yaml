format: 1
api: aclnnMean
source: ops-math/math/reduce_mean/docs/aclnnMean.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, dtype]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: keepDim
  ctype: bool
  role: input
- name: dtype
  ctype: aclDataType
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, complex64, complex128
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
unspecified:
  empty-reduction: Over no elements a sum or norm is 0, LogSumExp is -inf, a mean or variance NaN; the batch, layer and group norms give a mean of 0.
  scalar-reduction: A 0-d input counts as one element on axis 0, or -1.
  empty-dim: An empty list of axes reduces all of them.
  integer-quotient: An integer output is the quotient cut towards zero.
  disputed-cast: Float to integer, and complex to float, are refused.
