format: 1
api: aclnnConfusionTranspose
source: ops-math/conversion/confusion_transpose_d/docs/aclnnConfusionTranspose.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561103]
limits: [perm, shape]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, float32, bfloat16
  ranks: 1-8
  formats: ND
- name: perm
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: shape
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: transposeFirst
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, float32, bfloat16
  formats: ND
