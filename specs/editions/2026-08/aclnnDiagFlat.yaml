format: 1
api: aclnnDiagFlat
source: ops-math/conversion/diag_flat/docs/aclnnDiagFlat.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [diagonal]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex64, bfloat16
  ranks: 1-8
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
  ranks: 1-8
  formats: ND
  noncontiguous: yes
