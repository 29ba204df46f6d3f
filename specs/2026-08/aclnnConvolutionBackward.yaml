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
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: NCL, NCHW, NCDHW
  noncontiguous: yes
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: NCL, NCHW, NCDHW
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: NCL, NCHW, NCDHW
  noncontiguous: yes
- name: biasSizes
  ctype: aclIntArray*
  role: input
  dtypes: int64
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
- name: gradInput
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: NCL, NCHW, NCDHW
  noncontiguous: no
- name: gradWeight
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: NCL, NCHW, NCDHW
  noncontiguous: no
- name: gradBias
  ctype: aclTensor*
  role: output
  same_as: gradOutput
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  formats: ND
  noncontiguous: no
