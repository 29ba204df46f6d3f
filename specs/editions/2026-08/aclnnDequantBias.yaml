format: 1
api: aclnnDequantBias
source: ops-nn/quant/dequant_bias/docs/aclnnDequantBias.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [weightScale, activateScaleOptional, biasOptional, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: weightScale
  ctype: aclTensor*
  role: input
  dtypes: float32, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: activateScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, bfloat16, float16, int32
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: outputDtype
  ctype: int64_t
  role: input
  values: [1, 27]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: no
