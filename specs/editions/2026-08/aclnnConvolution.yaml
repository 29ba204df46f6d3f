format: 1
api: aclnnConvolution
source: ops-nn/conv/convolution_forward/docs/aclnnConvolution.md
support:
  atlas-training: no
  atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001, 561103]
limits: [input, weight, bias, stride, padding, dilation, outputPadding, groups, output]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    default: float32, float16, bfloat16
    atlas-inference: float32, float16
    ascend-950: float32, float16, bfloat16, hifloat8, float8_e4m3fn
  ranks: 3-5
  formats: [NCL, NCHW, NCDHW]
  noncontiguous: yes
  format_by_rank:
    3: NCL
    4: NCHW
    5: NCDHW
- name: weight
  ctype: aclTensor*
  role: input
  dtypes:
    default: float32, float16, bfloat16
    atlas-inference: float32, float16
    ascend-950: float32, float16, bfloat16, hifloat8, float8_e4m3fn
  ranks: 3-5
  formats: [NCL, NCHW, NCDHW]
  noncontiguous: yes
  format_by_rank:
    3: NCL
    4: NCHW
    5: NCDHW
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    default: float32, float16, bfloat16
    atlas-inference: float32, float16
  ranks: 1-5
  formats: ND, NCL, NCHW, NCDHW
  noncontiguous: yes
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
- name: transposed
  ctype: bool
  role: input
- name: outputPadding
  ctype: aclIntArray*
  role: input
  dtypes: int32
  optional: yes
- name: groups
  ctype: int64_t
  role: input
- name: output
  ctype: aclTensor*
  role: output
  dtypes:
    default: float32, float16, bfloat16
    atlas-inference: float32, float16
    ascend-950: float32, float16, bfloat16, hifloat8, float8_e4m3fn
  ranks: 3-5
  formats: [NCL, NCHW, NCDHW]
  noncontiguous: yes
  format_by_rank:
    3: NCL
    4: NCHW
    5: NCDHW
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3]
