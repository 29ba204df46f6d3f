format: 1
api: aclnnSilu
source: ops-nn/activation/swish/docs/aclnnSilu.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
