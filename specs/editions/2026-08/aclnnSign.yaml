format: 1
api: aclnnSign
source: ops-math/math/sign/docs/aclnnSign.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [result, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float64, float32, float16, int32, int64, complex64, complex128, bool, bfloat16
    ascend-950: unknown
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: result
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float64, float32, float16, int32, int64, complex64, complex128, bool, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
