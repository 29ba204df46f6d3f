format: 1
api: aclnnGeluBackwardV2
source: ops-nn/activation/gelu_grad_v2/docs/aclnnGeluBackwardV2.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, self, gradInput]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: approximate
  ctype: char*
  role: input
  values: [none, tanh]
- name: gradInput
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
