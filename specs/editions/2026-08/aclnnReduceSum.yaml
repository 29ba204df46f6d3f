format: 1
api: aclnnReduceSum
source: ops-math/math/reduce_sum/docs/aclnnReduceSum.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, dims, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int16, int32, int64, uint8, bool, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float16, float32, int8, int16, int32, int64, uint8, bool, float64, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dims
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: keepDims
  ctype: bool
  role: input
- name: dtype
  ctype: aclDataType
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int16, int32, int64, uint8, bool, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float16, float32, int8, int16, int32, int64, uint8, bool, float64, complex64, complex128, bfloat16
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int16, int32, int64, uint8, bool, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float16, float32, int8, int16, int32, int64, uint8, bool, float64, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
unspecified:
  empty-reduction: Over no elements a sum or norm is 0, LogSumExp is -inf, a mean or variance NaN; the batch, layer and group norms give a mean of 0.
  scalar-reduction: A 0-d input counts as one element on axis 0, or -1.
  empty-dim: An empty list of axes reduces all of them.
  narrowing-dtype: self is cast to dtype first, which drops fractions and imaginary parts.
