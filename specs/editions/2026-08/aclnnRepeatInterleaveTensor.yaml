format: 1
api: aclnnRepeatInterleaveTensor
source: ops-nn/index/repeat_interleave/docs/aclnnRepeatInterleaveTensor.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [outputSize, out, constraints]
parameters:
- name: repeats
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: outputSize
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: repeats
  dtypes: int32, int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
