format: 1
api: aclnnRenorm
source: ops-nn/norm/renorm/docs/aclnnRenorm&aclnnInplaceRenorm.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [p, dim, maxNorm, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: p
  ctype: aclScalar*
  role: input
  dtypes: float32
- name: dim
  ctype: int64_t
  role: input
- name: maxNorm
  ctype: aclScalar*
  role: input
  dtypes: float32
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
