format: 1
api: aclnnUnique
source: ops-nn/index/unique_consecutive/docs/aclnnUnique.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: bool, float32, float16, float64, uint8, int8, uint16, int16, int32, uint32, uint64, int64, bfloat16
    ascend-950: unknown
  ranks:
    atlas-a2, atlas-a3: 0-8
    ascend-950: unknown
  formats: ND
- name: sorted
  ctype: bool
  role: input
- name: returnInverse
  ctype: bool
  role: input
- name: valueOut
  ctype: aclTensor*
  role: output
  dtypes: bool, float32, float16, float64, uint8, int8, uint16, int16, int32, uint32, uint64, int64, bfloat16
- name: inverseOut
  ctype: aclTensor*
  role: output
  dtypes: unknown
