format: 1
api: aclnnAdaLayerNormQuant
source: ops-nn/norm/ada_layer_norm_quant/docs/aclnnAdaLayerNormQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, scale, shift, weightOptional, biasOptional, smoothScalesOptional, quantMode, out, quantScale, quantOffsetOptional]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: shift
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: weightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: x
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: x
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: smoothScalesOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: x
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: double
  role: input
- name: quantMode
  ctype: char*
  role: input
  values: [dynamic]
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2, atlas-a3: int8
    ascend-950: int8, float8_e4m3fn, float8_e5m2, hifloat8
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: quantScale
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: quantOffsetOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: []
  ranks: 1-7
  formats: ND
  noncontiguous: yes
