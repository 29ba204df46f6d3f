format: 1
api: aclnnMedianDim
source: ops-nn/index/gather_v2/docs/aclnnMedianDim.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, keepDim, valuesOut, indicesOut, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: valuesOut
  dtypes:
    atlas-training, atlas-inference: float32, float16, uint8, int8, int16, int32, int64
    atlas-a2, atlas-a3, ascend-950: float32, float16, uint8, int8, int16, int32, int64, bfloat16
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
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, uint8, int8, int16, int32, int64
    atlas-a2, atlas-a3, ascend-950: float32, float16, uint8, int8, int16, int32, int64, bfloat16
  formats: ND
  noncontiguous: yes
- name: indicesOut
  ctype: aclTensor*
  role: output
  dtypes: int64
  formats: ND
  noncontiguous: yes
