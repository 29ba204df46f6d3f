format: 1
api: aclnnInplaceNeTensor
source: ops-math/math/not_equal/docs/aclnnNeTensor&aclnnInplaceNeTensor.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: unknown
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes: unknown
  noncontiguous: yes
