format: 1
api: aclnnForeachSubListV2
source: ops-nn/foreach/foreach_sub_list/docs/aclnnForeachSubListV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x1, x2, out]
parameters:
- name: x1
  ctype: aclTensorList*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float32, float16, bfloat16, int32, int16, int8, uint8
    ascend-950: float32, float16, bfloat16, int32
  ranks: 0-8
  formats: ND
  noncontiguous: no
- name: x2
  ctype: aclTensorList*
  role: input
  same_as: x1
  dtypes:
    atlas-a2, atlas-a3: float32, float16, bfloat16, int32, int16, int8, uint8
    ascend-950: float32, float16, bfloat16, int32
  ranks: 0-8
  formats: ND
  noncontiguous: no
- name: alpha
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, int32, float64, int64
- name: out
  ctype: aclTensorList*
  role: output
  same_as: x1
  dtypes:
    atlas-a2, atlas-a3: float32, float16, bfloat16, int32, int16, int8, uint8
    ascend-950: float32, float16, bfloat16, int32
  ranks: 0-8
  formats: ND
  noncontiguous: no
