format: 1
api: aclnnIsClose
source: ops-math/math/is_close/docs/aclnnIsClose.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: other
  dtypes:
    atlas-training, atlas-inference: float32, int32, int64, float16, int16, int8, uint8, float64, bool
    atlas-a2, atlas-a3, ascend-950: float32, int32, int64, float16, int16, int8, uint8, float64, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, int32, int64, float16, int16, int8, uint8, float64, bool
    atlas-a2, atlas-a3, ascend-950: float32, int32, int64, float16, int16, int8, uint8, float64, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: rtol
  ctype: double
  role: input
- name: atol
  ctype: double
  role: input
- name: equalNan
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
