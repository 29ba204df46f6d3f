format: 1
api: aclnnAdaptiveMaxPool2d
source: ops-nn/pooling/adaptive_max_pool2d/docs/aclnnAdaptiveMaxPool2d.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002, 561103]
limits: [outputSize, outputOut, indicesOut, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: outputOut
  dtypes: float32, float16, bfloat16, float64
  ranks: 3-4
  formats: NCHW, NCL, NHWC
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
  dtypes: int32
- name: outputOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, bfloat16, float64
  ranks: 3-4
  formats: NCHW, NCL, NHWC
  noncontiguous: yes
- name: indicesOut
  ctype: aclTensor*
  role: output
  dtypes: int64
  ranks: 3-4
  formats: NCHW, NCL, NHWC
  noncontiguous: yes
