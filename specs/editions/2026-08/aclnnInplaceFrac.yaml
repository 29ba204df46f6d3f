format: 1
api: aclnnInplaceFrac
source: ops-math/math/sub/docs/aclnnFrac&aclnnInplaceFrac.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: inputRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float16, float32, uint8, int8, int16, int32, int64
    atlas-a2, atlas-a3, ascend-950: float16, float32, uint8, int8, int16, int32, int64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
