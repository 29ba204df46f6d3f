format: 1
api: aclnnInplaceAddcdiv
source: ops-math/math/addcdiv/docs/aclnnAddcdiv&aclnnInplaceAddcdiv.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, tensor1, tensor2, value]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float16, float32, float64, int64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64, int64
  formats: ND
  noncontiguous: yes
- name: tensor1
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32, float64, int64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64, int64
  formats: ND
  noncontiguous: yes
- name: tensor2
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32, float64, int64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64, int64
  formats: ND
  noncontiguous: yes
- name: value
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float16, float32, float64, int64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64, int64
