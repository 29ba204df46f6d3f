format: 1
api: aclnnClippedSwiglu
source: ops-nn/activation/clipped_swiglu/docs/aclnnClippedSwiglu.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, groupIndexOptional, dim, limit, out]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
- name: groupIndexOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
  ranks: [1]
  formats: ND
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
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
