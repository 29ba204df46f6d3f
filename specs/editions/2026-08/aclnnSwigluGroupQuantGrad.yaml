format: 1
api: aclnnSwigluGroupQuantGrad
source: ops-nn/activation/swiglu_group_quant_grad/docs/aclnnSwigluGroupQuantGrad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x, weightOptional, yOriginOptional, clampLimit, gradXOut, gradWeightOutOptional, constraints]
parameters:
- name: gradY
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: x
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: weightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: yOriginOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bfloat16, float16, float32
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: groupIndexOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: clampLimit
  ctype: double
  role: input
- name: gradXOut
  ctype: aclTensor*
  role: output
  same_as: gradY
  dtypes: bfloat16, float16, float32
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: gradWeightOutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
