format: 1
api: aclnnInplaceRelu
source: ops-nn/activation/relu/docs/aclnnRelu&aclnnInplaceRelu.md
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
    atlas-training: float32, float16, int8, int32, int64, uint8
    atlas-a2, atlas-a3, ascend-950: float32, float16, int8, int32, int64, bfloat16, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
