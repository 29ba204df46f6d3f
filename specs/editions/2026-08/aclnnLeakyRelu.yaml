format: 1
api: aclnnLeakyRelu
source: ops-nn/activation/leaky_relu/docs/aclnnLeakyRelu&aclnnInplaceLeakyRelu.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, negativeSlope, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: unknown
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: negativeSlope
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: unknown
    atlas-a2, atlas-a3, ascend-950: float32
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: unknown
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
