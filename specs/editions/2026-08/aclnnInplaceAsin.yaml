format: 1
api: aclnnInplaceAsin
source: ops-math/math/asin/docs/aclnnAsin&aclnnInplaceAsin.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference, atlas-a2, ascend-950: float32, float16, float64
    atlas-a3: bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
