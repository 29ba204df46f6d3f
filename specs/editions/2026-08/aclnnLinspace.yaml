format: 1
api: aclnnLinspace
source: ops-math/math/lin_space/docs/aclnnLinspace.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [steps, out]
parameters:
- name: start
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: int8, int32, uint8, bool, float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
- name: end
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: int8, int32, uint8, bool, float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
- name: steps
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: int8, int32, uint8, float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: int8, int16, int32, uint8, float32, float16, float64, bfloat16
  ranks: 0-8
  formats: ND
