format: 1
api: aclnnInplaceAddRelu
source: ops-nn/activation/relu/docs/aclnnAddRelu&aclnnInplaceAddRelu.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, other, alpha, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float16, float32, int8, uint8, int16, int32, int64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int8, uint8, int16, int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32, int8, uint8, int16, int32, int64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int8, uint8, int16, int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: alpha
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float16, float32, int8, uint8, int16, int32, int64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int8, uint8, int16, int32, int64
