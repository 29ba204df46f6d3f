format: 1
api: aclnnEluBackward
source: ops-nn/activation/elu_grad_v2/docs/aclnnEluBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [alpha, scale, inputScale, selfOrResult, gradInput]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: alpha
  ctype: aclScalar*
  role: input
- name: scale
  ctype: aclScalar*
  role: input
- name: inputScale
  ctype: aclScalar*
  role: input
- name: isResult
  ctype: bool
  role: input
- name: selfOrResult
  ctype: aclTensor*
  role: input
  same_as: gradOutput
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: gradInput
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
