format: 1
api: aclnnInplaceExp2
source: ops-math/math/pow/docs/aclnnExp2&aclnnInplaceExp2.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-200i-500-a2: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64
  formats: ND
  noncontiguous: yes
