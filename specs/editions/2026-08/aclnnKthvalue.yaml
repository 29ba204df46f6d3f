format: 1
api: aclnnKthvalue
source: ops-nn/index/gather_v2/docs/aclnnKthvalue.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [k, dim, keepdim, valuesOut, indicesOut]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int16, int32, int64, uint8
    atlas-a2, atlas-a3: bfloat16, float16, float32, int8, int16, int32, int64, uint8
    ascend-950: bfloat16, float16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: k
  ctype: int64_t
  role: input
- name: dim
  ctype: int64_t
  role: input
- name: keepdim
  ctype: bool
  role: input
- name: valuesOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int16, int32, int64, uint8
    atlas-a2, atlas-a3: bfloat16, float16, float32, int8, int16, int32, int64, uint8
    ascend-950: bfloat16, float16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64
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
