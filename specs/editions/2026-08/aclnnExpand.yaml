format: 1
api: aclnnExpand
source: ops-math/math/expand/docs/aclnnExpand.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, uint8, int8, int32, int64, bool
    atlas-a2, atlas-a3, ascend-950: float16, float32, uint8, int8, int32, int64, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: size
  ctype: aclIntArray*
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float16, float32, uint8, int8, int32, int64, bool
    atlas-a2, atlas-a3, ascend-950: float16, float32, uint8, int8, int32, int64, bool, bfloat16
  formats: ND
  noncontiguous: yes
