format: 1
api: aclnnDeformableConv2d
source: ops-nn/conv/deformable_conv2d/docs/aclnnDeformableConv2d.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, weight, offset, biasOptional, kernelSize, stride, dilation, groups, deformableGroups, modulated, out, deformOutOptional]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats: ND, NCHW
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats:
    atlas-a2, atlas-a3: ND, NCHW
    ascend-950: NCHW
  noncontiguous: yes
- name: offset
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats:
    atlas-a2, atlas-a3: ND, NCHW
    ascend-950: NCHW
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: kernelSize
  ctype: aclIntArray*
  role: input
- name: stride
  ctype: aclIntArray*
  role: input
- name: padding
  ctype: aclIntArray*
  role: input
- name: dilation
  ctype: aclIntArray*
  role: input
- name: groups
  ctype: int64_t
  role: input
- name: deformableGroups
  ctype: int64_t
  role: input
- name: modulated
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats:
    atlas-a2, atlas-a3: ND, NCHW
    ascend-950: NCHW
  noncontiguous: yes
- name: deformOutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: [4]
  formats:
    atlas-a2, atlas-a3: ND, NCHW
    ascend-950: NCHW
  noncontiguous: yes
