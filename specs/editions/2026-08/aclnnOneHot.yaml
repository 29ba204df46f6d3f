format: 1
api: aclnnOneHot
source: ops-math/math/one_hot/docs/aclnnOneHot.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [numClasses, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, ascend-950: uint8, int32, int64
    atlas-a2, atlas-a3: int32, int64
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: numClasses
  ctype: int
  role: input
- name: onValue
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes:
    atlas-training, atlas-inference, ascend-950: float16, float32, int8, uint8, int32, int64
    atlas-a2, atlas-a3: float16, float32, int32, int64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: offValue
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes:
    atlas-training, atlas-inference, ascend-950: float16, float32, int8, uint8, int32, int64
    atlas-a2, atlas-a3: float16, float32, int32, int64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: axis
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, ascend-950: float16, float32, int8, uint8, int32, int64
    atlas-a2, atlas-a3: float16, float32, int32, int64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
