format: 1
api: aclnnClippedSwigluGrad
source: ops-nn/activation/clipped_swiglu_grad/docs/aclnnClippedSwigluGrad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [gradY, x, groupIndexOptional, dim, limit, gradXOut]
parameters:
- name: gradY
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: groupIndexOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: dim
  ctype: int64_t
  role: input
- name: alpha
  ctype: double
  role: input
- name: limit
  ctype: double
  role: input
- name: bias
  ctype: double
  role: input
- name: interleaved
  ctype: bool
  role: input
- name: gradXOut
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: no
