format: 1
api: aclnnIndex
source: ops-nn/index/index/docs/aclnnIndex.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [indices, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, bool
    atlas-200i-500-a2, ascend-950: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool, complex64
    atlas-a2, atlas-a3: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensorList*
  role: input
  dtypes: int32, int64, bool
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, bool
    atlas-200i-500-a2, ascend-950: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool, complex64
    atlas-a2, atlas-a3: float32, float16, bfloat16, float64, int32, int64, int16, int8, uint8, bool
  ranks: 1-8
  formats: ND
