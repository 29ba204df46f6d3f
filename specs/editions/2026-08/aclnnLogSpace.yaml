format: 1
api: aclnnLogSpace
source: ops-math/math/logspace/docs/aclnnLogSpace.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: start
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, bfloat16, float64, uint64, uint32, uint16, uint8, int64, int32, int16, int8, bool
- name: end
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, bfloat16, float64, uint64, uint32, uint16, uint8, int64, int32, int16, int8, bool
- name: steps
  ctype: int64_t
  role: input
- name: base
  ctype: double
  role: input
- name: result
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
