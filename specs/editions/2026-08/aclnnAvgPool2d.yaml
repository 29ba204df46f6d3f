format: 1
api: aclnnAvgPool2d
source: ops-nn/pooling/avg_pool3_d/docs/aclnnAvgPool2d.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, kernelSize, strides, paddings, constraints]
parameters:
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
- name: strides
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: paddings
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
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 3-4
  formats: [NCL, NCHW]
  noncontiguous: yes
  format_by_rank:
    3: NCL
    4: NCHW
  same_as: self
