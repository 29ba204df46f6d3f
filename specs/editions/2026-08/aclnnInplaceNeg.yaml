format: 1
api: aclnnInplaceNeg
source: ops-math/math/neg/docs/aclnnNeg&aclnnInplaceNeg.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-200i-500-a2: int8, int32, int64, float16, float32, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: int8, int32, int64, float16, bfloat16, float32, float64, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
