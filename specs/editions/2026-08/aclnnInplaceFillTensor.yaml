format: 1
api: aclnnInplaceFillTensor
source: ops-math/conversion/fill/docs/aclnnInplaceFillTensor.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [value]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference: int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, float32, float16
    atlas-a2, atlas-a3, ascend-950: int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, bfloat16, float32, float16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: value
  ctype: aclTensor*
  role: input
  same_as: selfRef
  dtypes:
    atlas-training, atlas-inference: int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, float32, float16
    atlas-a2, atlas-a3, ascend-950: int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, bfloat16, float32, float16
