format: 1
api: aclnnInplaceSinc
source: ops-math/math/sinc/docs/aclnnSinc&aclnnInplaceSinc.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float32, float16, float64
    atlas-a2, atlas-a3: float32, float16, float64, bfloat16
    ascend-950: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: yes
