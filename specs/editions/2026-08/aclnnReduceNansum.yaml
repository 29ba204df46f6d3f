format: 1
api: aclnnReduceNansum
source: ops-math/math/reduce_nansum/docs/aclnnReduceNansum.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, dim, dtype, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, int8, int16, int32, int64, uint8, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: keepDim
  ctype: bool
  role: input
- name: dtype
  ctype: aclDataType
  role: input
  dtypes: float16, float32, int8, int16, int32, int64, uint8, bool, bfloat16
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16, float32, int8, int16, int32, int64, uint8, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
