format: 1
api: aclnnMaxPool2dWithMaskBackward
source: ops-nn/pooling/max_pool3d_grad_with_argmax/docs/aclnnMaxPool2dWithMaskBackward.md
support:
  atlas-training, atlas-a2, atlas-a3: yes
  atlas-inference, atlas-200i-500-a2, ascend-950: no
deterministic: no
statuses: [161001, 161002]
limits: [gradOutput, kernelSize, stride, padding, dilation, gradInput, constraints]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int8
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
- name: ceilMode
  ctype: bool
  role: input
- name: gradInput
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
