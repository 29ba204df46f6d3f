format: 1
api: aclnnInplaceLog10
source: ops-math/math/log/docs/aclnnLog10&aclnnInplaceLog10.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: float32, float16, float64, bfloat16, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
