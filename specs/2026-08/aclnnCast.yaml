format: 1
api: aclnnCast
source: ops-math/math/cast/docs/aclnnCast.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002, 561002]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: unknown
  ranks: 0-8
  formats: [ND]
  noncontiguous:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    ascend-950: unknown
- name: dtype
  ctype: aclDataType
  role: input
  same_as: out
- name: out
  ctype: aclTensor*
  role: output
  dtypes: unknown
  ranks: 0-8
  formats: [ND]
  noncontiguous:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
    ascend-950: unknown
