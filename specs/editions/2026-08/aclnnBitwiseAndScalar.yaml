format: 1
api: aclnnBitwiseAndScalar
source: ops-math/math/bitwise_and/docs/aclnnBitwiseAndScalar.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: int16, uint16, int32, int64, int8, uint8, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclScalar*
  role: input
  dtypes: int16, uint16, int32, int64, int8, uint8, bool
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bool, int8, int16, uint16, int32, int64, uint8, float32, float16, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
