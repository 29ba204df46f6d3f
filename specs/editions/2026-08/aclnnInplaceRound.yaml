format: 1
api: aclnnInplaceRound
source: ops-math/math/round/docs/aclnnRound&aclnnInplaceRound.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 561101]
limits: [constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float16, float32, float64, int32, int64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64, int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
