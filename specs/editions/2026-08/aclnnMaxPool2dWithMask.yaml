format: 1
api: aclnnMaxPool2dWithMask
source: ops-nn/pooling/max_pool3d_with_argmax_v2/docs/aclnnMaxPool2dWithMask.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [kernelSize, padding, dilation, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32
    atlas-inference: float32
    atlas-a2, atlas-a3: bfloat16, float16, float32
  ranks: 3-4
  formats: NCHW, ND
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
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float16, float32
    atlas-inference: float32
    atlas-a2, atlas-a3: bfloat16, float16, float32
  ranks: 3-4
  formats: NCHW, ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: output
  dtypes: int8
  ranks: 3-4
  formats: NCHW, ND
