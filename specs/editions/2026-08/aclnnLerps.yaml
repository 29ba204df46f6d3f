format: 1
api: aclnnLerps
source: ops-math/math/lerp/docs/aclnnLerps&aclnnInplaceLerps.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, end, weight, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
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
  same_as: self
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclScalar*
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
