format: 1
api: aclnnInplaceHardswish
source: ops-nn/activation/hard_swish/docs/aclnnHardswish&aclnnInplaceHardswish.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: self
  ctype: aclTensor*
  role: inout
  dtypes: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
