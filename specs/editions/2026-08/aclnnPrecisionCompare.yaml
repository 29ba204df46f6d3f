format: 1
api: aclnnPrecisionCompare
source: ops-math/math/precision_compare/docs/aclnnPrecisionCompare.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [golden, realdata, out]
parameters:
- name: golden
  ctype: aclTensor*
  role: input
  same_as: realdata
  dtypes: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: realdata
  ctype: aclTensor*
  role: input
  same_as: golden
  dtypes: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: uint32
  ranks: [0]
  formats: ND
