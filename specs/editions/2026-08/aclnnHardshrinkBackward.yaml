format: 1
api: aclnnHardshrinkBackward
source: ops-nn/activation/hard_shrink_grad/docs/aclnnHardshrinkBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, self, lambd, gradInput]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: lambd
  ctype: aclScalar*
  role: input
  dtypes: float32
- name: gradInput
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
