format: 1
api: aclnnThreshold
source: ops-nn/activation/threshold/docs/aclnnThreshold&aclnnInplaceThreshold.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, threshold, value, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32, int32, int8, uint8, int16, int64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int32, int8, uint8, int16, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: threshold
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float16, float32, int32, int8, uint8, int16, int64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int32, int8, uint8, int16, int64
- name: value
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float16, float32, int32, int8, uint8, int16, int64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int32, int8, uint8, int16, int64
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float16, float32, int32, int8, uint8, int16, int64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int32, int8, uint8, int16, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
