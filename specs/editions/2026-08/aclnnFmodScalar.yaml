format: 1
api: aclnnFmodScalar
source: ops-math/math/mod/docs/aclnnFmodScalar&aclnnInplaceFmodScalar.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float64, float16, float32, int32, int64, int8, uint8
    atlas-a2, atlas-a3, ascend-950: float64, bfloat16, float16, float32, int32, int64, int8, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float64, float16, float32, int32, int64, int8, uint8
    atlas-a2, atlas-a3, ascend-950: float64, bfloat16, float16, float32, int32, int64, int8, uint8
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float64, float16, float32, int32, int64, int8, uint8
    atlas-a2, atlas-a3, ascend-950: float64, bfloat16, float16, float32, int32, int64, int8, uint8
  ranks: 0-8
  formats: ND
