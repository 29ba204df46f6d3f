format: 1
api: aclnnMultiScaleDeformableAttnFunction
source: ops-nn/vfusion/multi_scale_deformable_attn_function/docs/aclnnMultiScaleDeformableAttnFunction.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic:
  atlas-inference, atlas-a2, atlas-a3: yes
  ascend-950: no
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: value
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: spatialShape
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: levelStartIndex
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: location
  ctype: aclTensor*
  role: input
  same_as: value
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [6]
  formats: ND
  noncontiguous: yes
- name: attnWeight
  ctype: aclTensor*
  role: input
  same_as: value
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [5]
  formats: ND
  noncontiguous: yes
- name: output
  ctype: aclTensor*
  role: output
  same_as: value
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: yes
