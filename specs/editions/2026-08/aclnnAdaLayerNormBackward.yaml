format: 1
api: aclnnAdaLayerNormBackward
source: ops-nn/norm/ada_layer_norm_grad/docs/aclnnAdaLayerNormBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [gradOut, input, normalizedShape, rstd, mean, scale, shift, weightOptional, biasOptional, gradInputOut, gradScaleOut, gradShiftOut, gradWeightOut, gradBiasOut, constraints]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: input
  ctype: aclTensor*
  role: input
  same_as: gradOut
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: normalizedShape
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: rstd
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: mean
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  same_as: gradOut
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: shift
  ctype: aclTensor*
  role: input
  same_as: gradOut
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: weightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: gradInputOut
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: gradScaleOut
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gradShiftOut
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gradWeightOut
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: gradBiasOut
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
