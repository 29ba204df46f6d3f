format: 1
api: aclnnConvDepthwise2d
source: ops-nn/conv/convolution_forward/docs/aclnnConvDepthwise2d.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001, 561103]
limits: [self, weight, stride, padding, dilation, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float32, float16, bfloat16
    ascend-950: float32, float16, bfloat16, hifloat8
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float32, float16, bfloat16
    ascend-950: float32, float16, bfloat16, hifloat8
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: kernelSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: bias
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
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
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16, hifloat8
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3]
