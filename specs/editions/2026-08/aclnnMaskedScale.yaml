format: 1
api: aclnnMaskedScale
source: ops-math/math/masked_scale/docs/aclnnMaskedScale.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [mask, y]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  formats: ND
  noncontiguous: yes
- name: mask
  ctype: aclTensor*
  role: input
  dtypes: uint8, int8, float16, float32
  formats: ND
- name: scale
  ctype: float
  role: input
- name: y
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float16, bfloat16, float32
  formats: ND
  noncontiguous: yes
