format: 1
api: aclnnMaxN
source: ops-math/math/maximum/docs/aclnnMaxN.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [tensors, out]
parameters:
- name: tensors
  ctype: aclTensorList*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int32, int64
    atlas-a2, atlas-a3, ascend-950: float16, float32, int8, int32, int64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int32, int64
    atlas-a2, atlas-a3, ascend-950: float16, float32, int8, int32, int64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
