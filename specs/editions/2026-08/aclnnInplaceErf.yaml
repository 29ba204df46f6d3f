format: 1
api: aclnnInplaceErf
source: ops-math/math/erf/docs/aclnnErf&aclnnInplaceErf.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-a2, ascend-950: float64, float32, float16
    atlas-a3: float64, float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
