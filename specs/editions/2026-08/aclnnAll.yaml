format: 1
api: aclnnAll
source: ops-math/math/reduce_all/docs/aclnnAll.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [dim]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: bool, uint8, int8, int16, int32, int64, float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: bool, uint8, int8, int16, int32, int64, float32, float16, bfloat16, float64
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: aclIntArray*
  role: input
- name: keepdim
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bool, uint8
  formats: ND
  noncontiguous: yes
