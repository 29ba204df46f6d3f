format: 1
api: aclnnGeluV2
source: ops-nn/activation/gelu_v2/docs/aclnnGeluV2.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [x, y]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  same_as: y
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: approximate
  ctype: int64_t
  role: input
  values: [0, 1]
- name: y
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
