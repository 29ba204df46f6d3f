format: 1
api: aclnnInplaceSubs
source: ops-math/math/sub/docs/aclnnSubs&aclnnInplaceSubs.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, other, alpha]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
- name: alpha
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
