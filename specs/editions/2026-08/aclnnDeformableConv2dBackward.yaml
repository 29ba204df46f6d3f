format: 1
api: aclnnDeformableConv2dBackward
source: ops-nn/conv/convolution_backward/docs/aclnnDeformableConv2dBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561103]
limits: [input, gradOutput, offsetOut, weight, offset, kernelSize, stride, dilation, groups, deformableGroups, modulated, gradInput, gradWeight, gradOffset, gradBias]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: gradOutput
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: offsetOut
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: offset
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: kernelSize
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
- name: groups
  ctype: int64_t
  role: input
- name: deformableGroups
  ctype: int64_t
  role: input
- name: modulated
  ctype: bool
  role: input
- name: gradInput
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: gradWeight
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: gradOffset
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: gradBias
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
