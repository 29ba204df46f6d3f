format: 1
api: aclnnCumprod
source: ops-math/math/cumprod/docs/aclnnCumprod&aclnnInplaceCumprod.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [input, dim, dtype, out]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: aclScalar*
  role: input
  dtypes: int32
- name: dtype
  ctype: aclDataType
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64
  formats: ND
  noncontiguous: yes
