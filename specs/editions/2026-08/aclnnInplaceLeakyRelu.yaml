format: 1
api: aclnnInplaceLeakyRelu
source: ops-nn/activation/leaky_relu/docs/aclnnLeakyRelu&aclnnInplaceLeakyRelu.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [negativeSlope, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: negativeSlope
  ctype: aclScalar*
  role: input
  dtypes: float32
