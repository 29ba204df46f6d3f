format: 1
api: aclnnTopk
source: ops-math/math/topk/docs/aclnnTopk.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [k, dim, sorted]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, ascend-950: int8, uint8, int16, int32, int64, float16, float32, float64, bfloat16, uint16, uint32, uint64
    atlas-a2, atlas-a3: int8, uint8, int16, int32, int64, float16, float32, float64, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: k
  ctype: int64_t
  role: input
- name: dim
  ctype: int64_t
  role: input
- name: largest
  ctype: bool
  role: input
- name: sorted
  ctype: bool
  role: input
- name: valuesOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference, ascend-950: int8, uint8, int16, int32, int64, float16, float32, float64, bfloat16, uint16, uint32, uint64
    atlas-a2, atlas-a3: int8, uint8, int16, int32, int64, float16, float32, float64, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: indicesOut
  ctype: aclTensor*
  role: output
  dtypes: int64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
