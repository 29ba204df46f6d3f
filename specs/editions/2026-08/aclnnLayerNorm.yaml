format: 1
api: aclnnLayerNorm
source: ops-nn/norm/layer_norm_v4/docs/aclnnLayerNorm&aclnnLayerNormWithImplMode.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference: no
deterministic: yes
statuses: [161001, 161002]
limits: [input, normalizedShape, weightOptional, biasOptional, out, meanOutOptional, rstdOutOptional, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-200i-500-a2: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: normalizedShape
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: weightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-training, atlas-200i-500-a2: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-training, atlas-200i-500-a2: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: eps
  ctype: double
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes:
    atlas-training, atlas-200i-500-a2: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: meanOutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  same_as: input
  dtypes:
    atlas-training, atlas-200i-500-a2: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: rstdOutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  same_as: input
  dtypes:
    atlas-training, atlas-200i-500-a2: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
unspecified:
  empty-reduction: Over no elements a sum or norm is 0, LogSumExp is -inf, a mean or variance NaN; the batch, layer and group norms give a mean of 0.
