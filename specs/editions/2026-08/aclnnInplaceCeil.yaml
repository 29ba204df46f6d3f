format: 1
api: aclnnInplaceCeil
source: ops-math/math/ceil/docs/aclnnCeil&aclnnInplaceCeil.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
