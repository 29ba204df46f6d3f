format: 1
api: aclnnChannelShuffle
source: ops-math/conversion/transpose/docs/aclnnChannelShuffle.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, groups, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, complex64, complex128, bool
  ranks: 3-7
  formats: ND
  noncontiguous: yes
- name: groups
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, complex64, complex128, bool, bfloat16
  ranks: 3-7
  formats: ND
  noncontiguous: yes
