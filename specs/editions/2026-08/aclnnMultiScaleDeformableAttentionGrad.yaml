format: 1
api: aclnnMultiScaleDeformableAttentionGrad
source: ops-nn/vfusion/multi_scale_deformable_attention_grad/docs/aclnnMultiScaleDeformableAttentionGrad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: no
statuses: [161001, 161002]
limits: [gradValue, gradLocation, gradAttnWeight, constraints]
parameters:
- name: value
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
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
  dtypes: float32, float16, bfloat16
  ranks: [6]
  formats: ND
  noncontiguous: yes
- name: attnWeight
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [5]
  formats: ND
  noncontiguous: yes
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: gradValue
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: gradLocation
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: gradAttnWeight
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
