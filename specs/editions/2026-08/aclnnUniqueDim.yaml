format: 1
api: aclnnUniqueDim
source: ops-nn/index/unique_with_counts_ext2/docs/aclnnUniqueDim.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [dim, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, uint8, int8, uint16, int16, uint32, int32, uint64, int64, float64, bool, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: sorted
  ctype: bool
  role: input
- name: returnInverse
  ctype: bool
  role: input
- name: dim
  ctype: int64_t
  role: input
- name: valueOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, uint8, int8, uint16, int16, uint32, int32, uint64, int64, float64, bool, bfloat16
- name: inverseOut
  ctype: aclTensor*
  role: output
  dtypes: int64
- name: countsOut
  ctype: aclTensor*
  role: output
  dtypes: int64
