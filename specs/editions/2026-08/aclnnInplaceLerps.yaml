format: 1
api: aclnnInplaceLerps
source: ops-math/math/lerp/docs/aclnnLerps&aclnnInplaceLerps.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, end, weight]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  same_as: end
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: end
  ctype: aclTensor*
  role: input
  same_as: selfRef
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclScalar*
  role: input
