format: 1
api: aclnnLinalgVectorNorm
source: ops-nn/norm/lp_norm_v2/docs/aclnnLinalgVectorNorm.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference: no
deterministic:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
statuses: [161001, 161002]
limits: [dims, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: ord
  ctype: aclScalar*
  role: input
  dtypes: float32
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
  dtypes: float32, float16, bfloat16
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
combinations:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950:
  - {self: float32, dtype: float32, out: float32}
  - {self: float16, dtype: float32, out: float32}
  - {self: float16, dtype: float16, out: float16}
  - {self: bfloat16, dtype: float32, out: float32}
  - {self: bfloat16, dtype: bfloat16, out: bfloat16}
unspecified:
  empty-reduction: Over no elements a sum or norm is 0, LogSumExp is -inf, a mean or variance NaN; the batch, layer and group norms give a mean of 0.
  scalar-reduction: A 0-d input counts as one element on axis 0, or -1.
  empty-dim: An empty list of axes reduces all of them.
  zero-order: p = 0 counts the non-zero elements.
  huge-order: p = ±2^31 stands for ±inf, except on ascend-950.
  null-dims: A null list of axes is refused.
