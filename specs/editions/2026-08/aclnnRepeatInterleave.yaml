format: 1
api: aclnnRepeatInterleave
source: ops-nn/index/repeat_interleave/docs/aclnnRepeatInterleave.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [repeats, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: uint8, int8, int16, int32, int64, bool, float16, bfloat16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: repeats
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: 0-1
  formats: ND
  noncontiguous: yes
- name: outputSize
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: uint8, int8, int16, int32, int64, bool, float16, bfloat16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
