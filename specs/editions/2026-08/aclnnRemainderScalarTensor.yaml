format: 1
api: aclnnRemainderScalarTensor
source: ops-math/math/floor_mod/docs/aclnnRemainderScalarTensor.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, out, constraints]
parameters:
- name: self
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: int32, int64, float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: int32, int64, float16, float32, float64, bfloat16
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: int32, int64, float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: int32, int64, float16, float32, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: int32, int64, float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: int32, int64, float16, float32, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
