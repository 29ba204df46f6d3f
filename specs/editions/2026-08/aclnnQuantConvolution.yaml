format: 1
api: aclnnQuantConvolution
source: ops-nn/conv/convolution_forward/docs/aclnnQuantConvolution.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001, 561103]
limits: [input, weight, offset, stride, padding, dilation, transposed, outputPadding, groups, output]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: int8
    ascend-950: int8, float8_e4m3fn, hifloat8
  ranks:
    atlas-a2, atlas-a3: unknown
    ascend-950: 4-5
  formats:
    atlas-a2, atlas-a3: NCDHW
    ascend-950: NCHW, NCDHW
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: int8
    ascend-950: int8, float8_e4m3fn, hifloat8
  ranks:
    atlas-a2, atlas-a3: unknown
    ascend-950: 4-5
  formats:
    atlas-a2, atlas-a3: NCDHW
    ascend-950: NCHW, NCDHW
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: bfloat16, float16, float32
    ascend-950: bfloat16, float16, float32, int32
  ranks:
    atlas-a2, atlas-a3: unknown
    ascend-950: [1]
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float32
    ascend-950: float32, int64, uint64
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
  dtypes:
    atlas-a2, atlas-a3: bfloat16, float16
    ascend-950: bfloat16, float16, float32, float8_e4m3fn, hifloat8
  ranks:
    atlas-a2, atlas-a3: unknown
    ascend-950: 4-5
  formats:
    atlas-a2, atlas-a3: NCDHW
    ascend-950: NCHW, NCDHW
  noncontiguous: yes
