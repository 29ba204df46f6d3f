format: 1
api: aclnnShrink
source: ops-nn/activation/shrink/docs/aclnnShrink.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
- name: lambd
  ctype: aclScalar*
  role: input
  dtypes: float32
- name: bias
  ctype: aclScalar*
  role: input
  dtypes: float32
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
