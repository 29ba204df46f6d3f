format: 1
api: aclnnInplaceMuls
source: ops-math/math/muls/docs/aclnnMuls&aclnnInplaceMuls.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, other, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
