format: 1
api: aclnnMinN
source: ops-math/math/minimum/docs/aclnnMinN.md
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
  same_as: out
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int32, int64
    atlas-a2, atlas-a3: float16, float32, int8, int32, int64, bfloat16
    ascend-950: float16, float32, int8, uint8, int32, int64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: tensors
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int32, int64
    atlas-a2, atlas-a3: float16, float32, int8, int32, int64, bfloat16
    ascend-950: float16, float32, int8, uint8, int32, int64, bfloat16
  formats: ND
  noncontiguous: yes
