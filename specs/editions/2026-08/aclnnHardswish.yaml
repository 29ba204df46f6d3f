format: 1
api: aclnnHardswish
source: ops-nn/activation/hard_swish/docs/aclnnHardswish&aclnnInplaceHardswish.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
