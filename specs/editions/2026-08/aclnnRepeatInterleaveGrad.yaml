format: 1
api: aclnnRepeatInterleaveGrad
source: ops-nn/index/repeat_interleave_grad/docs/aclnnRepeatInterleaveGrad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [repeats, axis]
parameters:
- name: yGrad
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: repeats
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  formats: ND
  noncontiguous: yes
- name: axis
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: yGrad
  dtypes: float16, bfloat16, float32
  formats: ND
