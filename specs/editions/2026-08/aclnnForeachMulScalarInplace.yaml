format: 1
api: aclnnForeachMulScalarInplace
source: ops-nn/foreach/foreach_mul_scalar_inplace/docs/aclnnForeachMulScalarInplace.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x, scalar]
parameters:
- name: x
  ctype: aclTensorList*
  role: inout
  dtypes: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: scalar
  ctype: aclTensor*
  role: input
  dtypes: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: yes
