format: 1
api: aclnnConvolutionBackward
source: ops-nn/conv/convolution_backward/docs/aclnnConvolutionBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-a2, atlas-a3: no
  atlas-inference: unknown
  ascend-950: yes
statuses: [161001, 161002, 561103]
limits: [gradOutput, input, weight, biasSizes, stride, padding, dilation, outputPadding, groups, gradInput, gradWeight]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: [NCL, NCHW, NCDHW]
  noncontiguous: yes
  ranks: 3-5
  format_by_rank:
    3: NCL
    4: NCHW
    5: NCDHW
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: [NCL, NCHW, NCDHW]
  noncontiguous: yes
  ranks: 3-5
  format_by_rank:
    3: NCL
    4: NCHW
    5: NCDHW
- name: weight
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: [NCL, NCHW, NCDHW]
  noncontiguous: yes
  ranks: 3-5
  format_by_rank:
    3: NCL
    4: NCHW
    5: NCDHW
- name: biasSizes
  ctype: aclIntArray*
  role: input
  dtypes: int64
  optional: yes
- name: stride
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: padding
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: dilation
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: transposed
  ctype: bool
  role: input
- name: outputPadding
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: groups
  ctype: int
  role: input
- name: outputMask
  ctype: aclBoolArray*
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
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: [NCL, NCHW, NCDHW]
  noncontiguous: no
  ranks: 3-5
  format_by_rank:
    3: NCL
    4: NCHW
    5: NCDHW
  optional: yes
- name: gradWeight
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: [NCL, NCHW, NCDHW]
  noncontiguous: no
  ranks: 3-5
  format_by_rank:
    3: NCL
    4: NCHW
    5: NCDHW
  optional: yes
- name: gradBias
  ctype: aclTensor*
  role: output
  same_as: gradOutput
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: ND
  noncontiguous: no
  ranks: 1-1
  optional: yes
