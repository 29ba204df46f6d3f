format: 1
api: aclnnLog10
source: ops-math/math/log/docs/aclnnLog10&aclnnInplaceLog10.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
