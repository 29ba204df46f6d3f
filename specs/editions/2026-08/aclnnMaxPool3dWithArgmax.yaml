format: 1
api: aclnnMaxPool3dWithArgmax
source: ops-nn/pooling/max_pool3d_with_argmax_v2/docs/aclnnMaxPool3dWithArgmax.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [kernelSize, stride, padding, dilation, indices, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 4-5
  formats:
    atlas-a2, atlas-a3: unknown
    ascend-950: NCDHW, NDHWC, ND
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
  same_as: self
  dtypes: bfloat16, float16, float32
  ranks: 4-5
  formats:
    atlas-a2, atlas-a3: unknown
    ascend-950: NCDHW, NDHWC, ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2, atlas-a3: int32
    ascend-950: int32, int64
  ranks: 4-5
  formats:
    atlas-a2, atlas-a3: unknown
    ascend-950: NCDHW, NDHWC, ND
  noncontiguous: yes
