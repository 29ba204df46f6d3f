format: 1
api: aclnnInplaceSelu
source: ops-nn/activation/selu/docs/aclnnSelu&aclnnInplaceSelu.md
support:
  atlas-training, atlas-a2, atlas-a3: yes
  atlas-inference, atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float32, float16, int32, int8
    atlas-a2, atlas-a3: float32, float16, int32, int8, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
