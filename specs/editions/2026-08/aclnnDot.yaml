format: 1
api: aclnnDot
source: ops-math/math/dot/docs/aclnnDot.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, tensor]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: tensor
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int32, uint8
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int8, int32, uint8
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: tensor
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int32, uint8
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int8, int32, uint8
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int32, uint8
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int8, int32, uint8
  ranks: [0]
  formats: ND
