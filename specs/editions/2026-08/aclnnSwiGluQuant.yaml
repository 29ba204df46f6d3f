format: 1
api: aclnnSwiGluQuant
source: ops-nn/quant/swi_glu_quant/docs/aclnnSwiGluQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, smoothScalesOptional, offsetsOptional, groupIndexOptional, quantModeOptional, yOut, scaleOut]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  formats: ND
  noncontiguous: no
- name: smoothScalesOptional
  ctype: aclTensor*
  role: input
  dtypes: float32
  formats: ND
  noncontiguous: no
- name: offsetsOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  formats: ND
  noncontiguous: no
- name: groupIndexOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  formats: ND
  noncontiguous: no
- name: activateLeft
  ctype: bool
  role: input
- name: quantModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [dynamic, static]
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: int8
  formats: ND
  noncontiguous: no
- name: scaleOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  formats: ND
  noncontiguous: no
