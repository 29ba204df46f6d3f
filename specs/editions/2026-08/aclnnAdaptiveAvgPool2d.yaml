format: 1
api: aclnnAdaptiveAvgPool2d
source: ops-nn/pooling/adaptive_avg_pool2d/docs/aclnnAdaptiveAvgPool2d.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 3-4
  formats: [NCL, NCHW]
  noncontiguous: yes
  format_by_rank:
    3: NCL
    4: NCHW
- name: outputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 3-4
  formats: [NCL, NCHW]
  noncontiguous: yes
  format_by_rank:
    3: NCL
    4: NCHW
