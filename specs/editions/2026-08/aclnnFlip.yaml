format: 1
api: aclnnFlip
source: ops-nn/index/reverse_v2/docs/aclnnFlip.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [dims, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, int32, int16, int64, bool, int8, uint8, float64, complex64, complex128, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: dims
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float16, float32, int32, int16, int64, bool, int8, uint8, float64, complex64, complex128, bfloat16
  ranks: 1-8
  formats: ND
