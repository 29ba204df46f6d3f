format: 1
api: aclnnConvTbc
source: ops-nn/conv/convolution_forward/docs/aclnnConvTbc.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001, 561103]
limits: [self, weight, pad, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float32, float16, bfloat16
    ascend-950: float32, float16, bfloat16, hifloat8
  ranks: [3]
  formats: ND, NCL
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float32, float16, bfloat16
    ascend-950: float32, float16, bfloat16, hifloat8
  ranks: [3]
  formats: ND, NCL
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: pad
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-a2, atlas-a3: float32, float16, bfloat16
    ascend-950: float32, float16, bfloat16, hifloat8
  ranks: [3]
  formats: ND, NCL
  noncontiguous: yes
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3]
