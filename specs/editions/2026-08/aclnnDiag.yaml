format: 1
api: aclnnDiag
source: ops-math/conversion/diag_v2/docs/aclnnDiag.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: diagonal
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: yes
