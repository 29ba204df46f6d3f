format: 1
api: aclnnUnique2
source: ops-nn/index/unique_consecutive/docs/aclnnUnique2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [valueOut, inverseOut, countsOut]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: [bool, float32, float16, float64, uint8, int8, uint16, int16, int32, uint32, uint64, int64, bfloat16]
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: sorted
  ctype: bool
  role: input
- name: returnInverse
  ctype: bool
  role: input
- name: returnCounts
  ctype: bool
  role: input
- name: valueOut
  ctype: aclTensor*
  role: output
  dtypes: bool, float32, float16, float64, uint8, int8, uint16, int16, int32, uint32, uint64, int64, bfloat16
- name: inverseOut
  ctype: aclTensor*
  role: output
  dtypes: int64
  formats: ND
  noncontiguous: yes
- name: countsOut
  ctype: aclTensor*
  role: output
  dtypes: int64
  formats: ND
  noncontiguous: yes
