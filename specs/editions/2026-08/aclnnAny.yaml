format: 1
api: aclnnAny
source: ops-math/math/reduce_any/docs/aclnnAny.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [dim]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: bool, int8, uint8, int16, int32, int64, float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: bool, int8, uint8, int16, int32, int64, bfloat16, float16, float32, float64
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: keepdim
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bool
  formats: ND
  noncontiguous: yes
