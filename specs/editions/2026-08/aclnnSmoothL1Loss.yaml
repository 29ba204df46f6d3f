format: 1
api: aclnnSmoothL1Loss
source: ops-nn/loss/smooth_l1_loss_v2/docs/aclnnSmoothL1Loss.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, target, beta, result]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND, NCL, NCHW, NHWC
  noncontiguous: yes
- name: target
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND, NCL, NCHW, NHWC
  noncontiguous: yes
- name: reduction
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: beta
  ctype: float
  role: input
- name: result
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND, NCL, NCHW, NHWC
  noncontiguous: yes
unspecified:
  empty-reduction: Over no elements a sum or norm is 0, LogSumExp is -inf, a mean or variance NaN; the batch, layer and group norms give a mean of 0.
  zero-beta: beta = 0 gives the L1 loss, although the formula divides by it in the branch not taken.
