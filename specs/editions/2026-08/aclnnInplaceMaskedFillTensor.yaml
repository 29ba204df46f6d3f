format: 1
api: aclnnInplaceMaskedFillTensor
source: ops-math/conversion/masked_fill/docs/aclnnInplaceMaskedFillTensor.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, mask, value]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: bool, int8, int32, int64, float32, float16
    atlas-a2, atlas-a3, ascend-950: bool, int8, int32, int64, float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: mask
  ctype: aclTensor*
  role: input
  dtypes: bool
  formats: ND
  noncontiguous: yes
- name: value
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: bool, int8, int32, int64, float32, float16
    atlas-a2, atlas-a3, ascend-950: bool, int8, int32, int64, float32, float16, bfloat16
  ranks: [0]
  formats: ND
  noncontiguous: yes
