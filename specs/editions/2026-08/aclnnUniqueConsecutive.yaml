format: 1
api: aclnnUniqueConsecutive
source: ops-nn/index/unique_consecutive/docs/aclnnUniqueConsecutive.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [returnInverse, dim, inverseOut, countsOut, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float32, float16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, complex64, complex128, bool, bfloat16
    ascend-950: float32, float16, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: returnInverse
  ctype: bool
  role: input
- name: returnCounts
  ctype: bool
  role: input
- name: dim
  ctype: int64_t
  role: input
- name: valueOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-a2, atlas-a3: float32, float16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, complex64, complex128, bool, bfloat16
    ascend-950: float32, float16, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bfloat16
  ranks: 0-8
  formats: ND
- name: inverseOut
  ctype: aclTensor*
  role: output
  dtypes: int32, int64
  ranks: 0-8
  formats: ND
- name: countsOut
  ctype: aclTensor*
  role: output
  dtypes: int32, int64
  ranks: 0-8
  formats: ND
