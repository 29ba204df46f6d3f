format: 1
api: aclnnAdaptiveMaxPool3dBackward
source: ops-nn/pooling/adaptive_max_pool3d_grad/docs/aclnnAdaptiveMaxPool3dBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: no
statuses: [161001, 161002]
limits: [gradOutput, indices, gradInput, constraints]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  same_as: gradOutput
  dtypes: float32, float16, bfloat16
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: int32
    ascend-950: int32, int64
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: gradInput
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 4-5
  formats: ND
  noncontiguous: yes
