format: 1
api: aclnnInplaceMish
source: ops-nn/activation/mish/docs/aclnnMish&aclnnInplaceMish.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
