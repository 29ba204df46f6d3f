format: 1
api: aclnnNanMedianDim
source: ops-nn/index/gather_v2/docs/aclnnNanMedianDim.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [dim, valuesOut]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, uint8, int8, int16, int32, int64
    atlas-a2, atlas-a3, ascend-950: float32, float16, uint8, int8, int16, int32, int64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: keepDim
  ctype: bool
  role: input
- name: valuesOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float32, float16, uint8, int8, int16, int32, int64
    atlas-a2, atlas-a3, ascend-950: float32, float16, uint8, int8, int16, int32, int64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: indicesOut
  ctype: aclTensor*
  role: output
  dtypes: int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
