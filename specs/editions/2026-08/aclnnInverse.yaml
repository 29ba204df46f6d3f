format: 1
api: aclnnInverse
source: ops-nn/index/matrix_inverse/docs/aclnnInverse.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2: float32, float16
    atlas-a3, ascend-950: float32, float16, float64
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-a2: float32, float16
    atlas-a3, ascend-950: float32, float16, float64
  ranks: 2-8
  formats: ND
  noncontiguous: yes
