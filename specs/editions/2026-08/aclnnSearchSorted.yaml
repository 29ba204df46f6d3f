format: 1
api: aclnnSearchSorted
source: ops-math/math/search_sorted/docs/aclnnSearchSorted.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [sortedSequence, self, right, sorter, out]
parameters:
- name: sortedSequence
  ctype: aclTensor*
  role: input
  dtypes: float64, float32, float16, uint8, int8, int16, int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float64, float32, float16, uint8, int8, int16, int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: outInt32
  ctype: bool
  role: input
- name: right
  ctype: bool
  role: input
- name: sorter
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
