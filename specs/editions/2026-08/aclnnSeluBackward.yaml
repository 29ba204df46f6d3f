format: 1
api: aclnnSeluBackward
source: ops-nn/activation/selu_grad/docs/aclnnSeluBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, result, gradInput]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, int32, int8
    atlas-a2, atlas-a3, ascend-950: float32, float16, int32, int8, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: result
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, int32, int8
    atlas-a2, atlas-a3, ascend-950: float32, float16, int32, int8, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gradInput
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16, int32, int8
    atlas-a2, atlas-a3, ascend-950: float32, float16, int32, int8, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
