format: 1
api: aclnnNanMedian
source: ops-nn/index/gather_v2/docs/aclnnNanMedian.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, uint8, int8, int16, int32, int64
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, uint8, int8, int16, int32, int64
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training: float32, float16, uint8, int8, int16, int32, int64
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, uint8, int8, int16, int32, int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
