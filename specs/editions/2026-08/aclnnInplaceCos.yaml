format: 1
api: aclnnInplaceCos
source: ops-math/math/cos/docs/aclnnCos&aclnnInplaceCos.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: yes
  ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [inputRef, constraints]
parameters:
- name: inputRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, complex64, complex128
    atlas-a2, atlas-a3: float32, float16, float64, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
  ranks: 0-8
