format: 1
api: aclnnForeachMaximumScalar
source: ops-nn/foreach/foreach_maximum_scalar/docs/aclnnForeachMaximumScalar.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x, scalar, out]
parameters:
- name: x
  ctype: aclTensorList*
  role: input
  dtypes: float32, float16, int32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: scalar
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, int32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensorList*
  role: output
  same_as: x
  dtypes: float32, float16, int32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: no
