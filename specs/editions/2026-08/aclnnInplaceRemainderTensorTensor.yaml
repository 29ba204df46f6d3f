format: 1
api: aclnnInplaceRemainderTensorTensor
source: ops-math/math/floor_mod/docs/aclnnRemainderTensorTensor&aclnnInplaceRemainderTensorTensor.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, other, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference: int32, int64, float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: int32, int64, float16, float32, float64, bfloat16
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: int32, int64, float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: int32, int64, float16, float32, float64, bfloat16
  formats: ND
  noncontiguous: yes
