format: 1
api: aclnnConvTbcBackward
source: ops-nn/conv/convolution_backward/docs/aclnnConvTbcBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-a2, atlas-a3: no
  ascend-950: yes
statuses: [161001, 161002, 561103]
limits: [self, input, weight, pad]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [3]
  formats: ND, NCL
  noncontiguous: yes
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [3]
  formats: ND, NCL
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [3]
  formats: ND, NCL
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: pad
  ctype: int64_t
  role: input
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3]
- name: gradInput
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: ND, NCL
  noncontiguous: no
- name: gradWeight
  ctype: aclTensor*
  role: output
  same_as: weight
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3: float32, float16, bfloat16
    ascend-950: unknown
  formats: ND, NCL
  noncontiguous: no
- name: gradBias
  ctype: aclTensor*
  role: output
  same_as: bias
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: ND
  noncontiguous: no
