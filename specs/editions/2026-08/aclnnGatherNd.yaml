format: 1
api: aclnnGatherNd
source: ops-nn/index/gather_nd/docs/aclnnGatherNd.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [negativeIndexSupport]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: int64, int32, int8, uint8, bool, float32, float16, bfloat16
    ascend-950: int64, int32, int8, uint8, bool, float32, float16, bfloat16, float64, int16, uint16, uint32, uint64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  formats: ND
  noncontiguous: yes
- name: negativeIndexSupport
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-a2, atlas-a3: int64, int32, int8, uint8, bool, float32, float16, bfloat16
    ascend-950: int64, int32, int8, uint8, bool, float32, float16, bfloat16, float64, int16, uint16, uint32, uint64
  formats: ND
  noncontiguous: yes
