format: 1
api: aclnnSwigluGroup
source: ops-nn/activation/swiglu_group/docs/aclnnSwigluGroup.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x, weightOptional, groupIndexOptional, clampLimit, out, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: 1-8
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
- name: out
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
