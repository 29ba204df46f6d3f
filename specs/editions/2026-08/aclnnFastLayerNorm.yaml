format: 1
api: aclnnFastLayerNorm
source: ops-nn/norm/layer_norm_v4/docs/aclnnFastLayerNorm.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002, 561103]
limits: [input, normalizedShape, weightOptional, biasOptional, out, meanOutOptional, rstdOutOptional, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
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
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16, bfloat16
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
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: meanOutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  same_as: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: rstdOutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  same_as: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
