format: 1
api: aclnnAminmax
source: ops-math/math/reduce_min/docs/aclnnAminmax.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [dim]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: keepDim
  ctype: bool
  role: input
- name: minOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
  formats: ND
  noncontiguous: yes
- name: maxOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, bfloat16, float16, float64, int8, int16, int32, int64, uint8, bool
  formats: ND
  noncontiguous: yes
