format: 1
api: aclnnScatterList
source: ops-nn/index/scatter_list/docs/aclnnScatterList.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: no
statuses: [161001, 161002]
limits: [varRef, updates, reduceOptional, constraints]
parameters:
- name: varRef
  ctype: aclTensorList*
  role: inout
  dtypes: int8, int16, int32, uint8, uint16, uint32, float16, bfloat16, float32
  ranks:
    atlas-a2, atlas-a3: 0-8
    ascend-950: unknown
  formats: ND
  noncontiguous: yes
- name: indice
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks:
    atlas-a2, atlas-a3: 0-8
    ascend-950: unknown
  formats: ND
  noncontiguous: yes
- name: updates
  ctype: aclTensor*
  role: input
  dtypes: int8, int16, int32, uint8, uint16, uint32, float16, bfloat16, float32
  ranks:
    atlas-a2, atlas-a3: 0-8
    ascend-950: unknown
  formats: ND
  noncontiguous: yes
- name: maskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: uint8
  ranks:
    atlas-a2, atlas-a3: 0-8
    ascend-950: unknown
  formats: ND
  noncontiguous: yes
- name: reduceOptional
  ctype: char*
  role: input
  optional: yes
  values: [update]
- name: axis
  ctype: int64_t
  role: input
