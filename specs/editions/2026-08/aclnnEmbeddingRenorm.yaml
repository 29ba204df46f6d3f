format: 1
api: aclnnEmbeddingRenorm
source: ops-nn/norm/renorm/docs/aclnnEmbeddingRenorm.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [indices, maxNorm]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: maxNorm
  ctype: double
  role: input
- name: normType
  ctype: double
  role: input
