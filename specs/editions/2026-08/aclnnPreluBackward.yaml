format: 1
api: aclnnPreluBackward
source: ops-nn/activation/p_relu_grad_update/docs/aclnnPreluBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, weight, gradInput, gradWeight]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: gradInput
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: gradWeight
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
