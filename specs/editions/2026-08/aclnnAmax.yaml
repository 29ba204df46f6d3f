format: 1
api: aclnnAmax
source: ops-math/math/reduce_max/docs/aclnnAmax.md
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
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
  formats: ND
  noncontiguous: yes
  ranks: 0-8
- name: dim
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: keepDim
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
  formats: ND
  noncontiguous: yes
unspecified:
  scalar-reduction: A 0-d input counts as one element on axis 0, or -1.
  empty-dim: An empty list of axes reduces all of them.
