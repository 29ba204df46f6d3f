format: 1
api: aclnnMaxPool2dWithIndicesBackward
source: ops-nn/pooling/max_pool3d_grad_with_argmax/docs/aclnnMaxPool2dWithIndicesBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: no
statuses: [161001, 161002]
limits: [gradOutput, indices, kernelSize, stride, padding, dilation, gradInput, constraints]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float32
    ascend-950: float32, float16, bfloat16
  ranks: 3-4
  formats:
    atlas-a2, atlas-a3: ND, NCHW
    ascend-950: ND, NCHW, NHWC
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float32
    ascend-950: float32, float16, bfloat16
  ranks: 3-4
  formats:
    atlas-a2, atlas-a3: ND, NCHW
    ascend-950: ND, NCHW, NHWC
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: int32
    ascend-950: int32, int64
  ranks: 3-4
  formats:
    atlas-a2, atlas-a3: ND, NCHW
    ascend-950: ND, NCHW, NHWC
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
  ranks: 3-4
  formats:
    atlas-a2, atlas-a3: ND, NCHW
    ascend-950: ND, NCHW, NHWC
  noncontiguous: yes
