format: 1
api: aclnnErfc
source: ops-math/math/erfc/docs/aclnnErfc&aclnnInplaceErfc.md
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
    atlas-training, atlas-inference, atlas-a2: float64, float32, float16, bool, int64
    atlas-a3, ascend-950: float64, float32, float16, bool, int64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-a2: float64, float32, float16
    atlas-a3, ascend-950: float64, float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
