format: 1
api: aclnnInplaceLtTensor
source: ops-math/math/less/docs/aclnnLtTensor&aclnnInplaceLtTensor.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, other]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-200i-500-a2: float32, float16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, float64, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, float64, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-200i-500-a2: float32, float16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, float64, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, float64, bool
