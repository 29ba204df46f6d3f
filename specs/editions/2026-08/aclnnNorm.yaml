format: 1
api: aclnnNorm
source: ops-nn/norm/lp_norm_v2/docs/aclnnNorm.md
support: yes
deterministic:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
statuses: [161001, 161002]
limits: [dim, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: pScalar
  ctype: aclScalar*
  role: input
  dtypes: float32
- name: dim
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: keepdim
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
unspecified:
  empty-reduction: Over no elements a sum or norm is 0, LogSumExp is -inf, a mean or variance NaN; the batch, layer and group norms give a mean of 0.
  scalar-reduction: A 0-d input counts as one element on axis 0, or -1.
  empty-dim: An empty list of axes reduces all of them.
  zero-order: p = 0 counts the non-zero elements.
  huge-order: p = ±2^31 stands for ±inf, except on ascend-950.
