format: 1
api: aclnnHardshrink
source: ops-nn/activation/hard_shrink/docs/aclnnHardshrink.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: lambd
  ctype: aclScalar*
  role: input
  dtypes: float32
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
