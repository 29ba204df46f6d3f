format: 1
api: aclnnInplaceAddr
source: ops-math/math/addr/docs/aclnnAddr&aclnnInplaceAddr.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, vec1, vec2, betaOptional, alphaOptional]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
  formats: ND
  noncontiguous: yes
- name: vec1
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
  formats: ND
  noncontiguous: yes
- name: vec2
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
  formats: ND
  noncontiguous: yes
- name: betaOptional
  ctype: aclScalar*
  role: input
  optional: yes
  dtypes:
    atlas-training: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
- name: alphaOptional
  ctype: aclScalar*
  role: input
  optional: yes
  dtypes:
    atlas-training: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
