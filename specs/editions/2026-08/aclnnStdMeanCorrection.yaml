format: 1
api: aclnnStdMeanCorrection
source: ops-math/math/reduce_std_with_mean/docs/aclnnStdMeanCorrection.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [dim]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, bfloat16, float16
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
- name: correction
  ctype: int64_t
  role: input
- name: keepdim
  ctype: bool
  role: input
- name: stdOut
  ctype: aclTensor*
  role: output
  dtypes: float32, bfloat16, float16
  formats: ND
  noncontiguous: yes
- name: meanOut
  ctype: aclTensor*
  role: output
  dtypes: float32, bfloat16, float16
  formats: ND
  noncontiguous: yes
unspecified:
  empty-reduction: Over no elements a sum or norm is 0, LogSumExp is -inf, a mean or variance NaN; the batch, layer and group norms give a mean of 0.
  scalar-reduction: A 0-d input counts as one element on axis 0, or -1.
  aliased-dim: Two different numbers for one axis, such as 1 and -1 at rank 2, are refused.
  unlisted-rank: More than 8 axes are refused.
