format: 1
api: aclnnSwish
source: ops-nn/activation/swish/docs/aclnnSwish.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, betaOptional, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: betaOptional
  ctype: aclScalar*
  role: input
  optional: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
