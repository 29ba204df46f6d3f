format: 1
api: aclnnExpm1
source: ops-math/math/expm1/docs/aclnnExpm1&aclnnInplaceExpm1.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: int64, bool, float32, float16
    atlas-a2, atlas-a3, ascend-950: int64, bool, float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
  formats: ND
  noncontiguous: yes
unspecified:
  unlisted-rank: More than 8 axes are refused.
