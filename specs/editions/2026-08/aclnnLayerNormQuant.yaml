format: 1
api: aclnnLayerNormQuant
source: ops-nn/norm/layer_norm_quant/docs/aclnnLayerNormQuant.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, gamma, beta, zeroPointsOptional, quantMode, res, scaleOut]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: zeroPointsOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int8
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: quantMode
  ctype: int
  role: input
  values: [0]
- name: epsilon
  ctype: double
  role: input
- name: res
  ctype: aclTensor*
  role: output
  dtypes: int8
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: scaleOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 0-7
  formats: ND
  noncontiguous: yes
