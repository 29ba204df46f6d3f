format: 1
api: aclnnAvgPool2dBackward
source: ops-nn/pooling/avg_pool3_d_grad/docs/aclnnAvgPool2dBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: no
statuses: [161001, 161002]
limits: [gradOutput, self, kernelSize, stride, padding, divisorOverride, constraints]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 3-4
  formats: [NCL, NCHW]
  noncontiguous: yes
  format_by_rank:
    3: NCL
    4: NCHW
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 3-4
  formats: [NCL, NCHW]
  noncontiguous: yes
  format_by_rank:
    3: NCL
    4: NCHW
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
- name: ceilMode
  ctype: bool
  role: input
- name: countIncludePad
  ctype: bool
  role: input
- name: divisorOverride
  ctype: int64_t
  role: input
- name: cubeMathType
  ctype: int8_t
  role: input
- name: gradInput
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 3-4
  formats: [NCL, NCHW]
  noncontiguous: yes
  format_by_rank:
    3: NCL
    4: NCHW
  same_as: self
unspecified:
  null-stride: The error list does not name a null stride. The vendor's code takes it on some paths and crashes on others.
