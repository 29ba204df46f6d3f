format: 1
api: aclnnAdaptiveAvgPool2dBackward
source: ops-nn/pooling/adaptive_avg_pool2d_grad/docs/aclnnAdaptiveAvgPool2dBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: no
statuses: [161001, 161002]
limits: [gradOutput]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 3-4
  formats: ND, NCHW, NCL
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 3-4
  formats: ND, NCHW, NCL
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 3-4
  formats: ND, NCHW, NCL
  noncontiguous: yes
