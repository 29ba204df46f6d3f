format: 1
api: aclnnMedian
source: ops-nn/index/gather_v2/docs/aclnnMedian.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, uint8, int8, int16, int32, int64, bfloat16
  formats: ND
  noncontiguous: yes
- name: valuesOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, uint8, int8, int16, int32, int64, bfloat16
  formats: ND
  noncontiguous: yes
