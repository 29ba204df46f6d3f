format: 1
api: aclnnInplaceRReluWithNoise
source: ops-nn/activation/leaky_relu/docs/aclnnRReluWithNoise&aclnnInplaceRReluWithNoise.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, noise]
parameters:
- name: self
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 0-32
  formats: ND
  noncontiguous: yes
- name: noise
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 0-32
  formats: ND
  noncontiguous: yes
- name: lower
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
- name: upper
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
- name: training
  ctype: bool
  role: input
- name: seed
  ctype: int64_t
  role: input
- name: offset
  ctype: int64_t
  role: input
