format: 1
api: aclnnInplaceExpm1
source: ops-math/math/expm1/docs/aclnnExpm1&aclnnInplaceExpm1.md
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
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
unspecified:
  unlisted-rank: More than 8 axes are refused.
