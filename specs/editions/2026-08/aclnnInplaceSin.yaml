format: 1
api: aclnnInplaceSin
source: ops-math/math/sin/docs/aclnnSin&aclnnInplaceSin.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, bfloat16, float16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
