format: 1
api: aclnnSwigluGroupGrad
source: ops-nn/quant/swiglu_group_grad/docs/aclnnSwigluGroupGrad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, weightOptional, yOriginOptional, groupIndexOptional, clampLimit, gradXOut, constraints]
parameters:
- name: gradY
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: x
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: weightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: yOriginOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bfloat16, float16, float32
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: groupIndexOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: clampLimit
  ctype: float
  role: input
- name: gradXOut
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: gradWeightOutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float32
  ranks: 2-3
  formats: ND
  noncontiguous: yes
