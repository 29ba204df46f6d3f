format: 1
api: aclnnXLogYScalarSelf
source: ops-math/math/xlogy/docs/aclnnXLogYScalarSelf.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, out, constraints]
parameters:
- name: self
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2: unknown
    atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2: unknown
    atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-a2: unknown
    atlas-a3: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
