format: 1
api: aclnnInplaceRemainderTensorScalar
source: ops-math/math/floor_mod/docs/aclnnRemainderTensorScalar&aclnnInplaceRemainderTensorScalar.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, other, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: int32, int64, float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: int32, int64, float16, float32, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: int32, int64, float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: int32, int64, float16, float32, float64, bfloat16
