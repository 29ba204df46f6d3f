format: 1
api: aclnnAffineGrid
source: ops-math/math/affine_grid/docs/aclnnAffineGrid.md
support:
  atlas-training, atlas-a2, atlas-a3: yes
  atlas-inference, atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: theta
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3: float32, float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: size
  ctype: aclIntArray*
  role: input
- name: alignCorners
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: theta
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
