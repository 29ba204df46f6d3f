format: 1
api: aclnnInplaceFillDiagonal
source: ops-math/conversion/fill_diagonal_v2/docs/aclnnInplaceFillDiagonal.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [selfRef, fillValue, wrap]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: fillValue
  ctype: aclScalar*
  role: input
  dtypes: unknown
- name: wrap
  ctype: bool
  role: input
