format: 1
api: aclnnQuantConvolutionWeightNz
source: ops-nn/conv/convolution_forward/docs/aclnnQuantConvolutionWeightNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001, 561103]
limits: [input, weight, offset, stride, padding, dilation, transposed, outputPadding, output]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks:
    atlas-a2, atlas-a3: unknown
    ascend-950: [5]
  formats: NCDHW
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks:
    atlas-a2, atlas-a3: unknown
    ascend-950: [4]
  formats: FRACTAL_Z_3D
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks:
    atlas-a2, atlas-a3: unknown
    ascend-950: [1]
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks:
    atlas-a2, atlas-a3: unknown
    ascend-950: [1]
  formats: ND
  noncontiguous: yes
- name: offset
  ctype: aclTensor*
  role: input
  dtypes: unknown
- name: stride
  ctype: aclIntArray*
  role: input
  dtypes: int32
- name: padding
  ctype: aclIntArray*
  role: input
  dtypes: int32
- name: dilation
  ctype: aclIntArray*
  role: input
  dtypes: int32
- name: transposed
  ctype: bool
  role: input
- name: outputPadding
  ctype: aclIntArray*
  role: input
  dtypes: int32
- name: groups
  ctype: int64_t
  role: input
- name: offsetx
  ctype: int32_t
  role: input
- name: roundMode
  ctype: char*
  role: input
- name: output
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16
  ranks:
    atlas-a2, atlas-a3: unknown
    ascend-950: [5]
  formats: NCDHW
  noncontiguous: yes
