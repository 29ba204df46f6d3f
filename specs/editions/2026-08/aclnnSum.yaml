format: 1
api: aclnnSum
source: ops-math/math/accumulate_nv2/docs/aclnnSum.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [tensors, out]
parameters:
- name: tensors
  ctype: aclTensorList*
  role: input
  same_as: out
  dtypes: float16, float32, int8, int32, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: tensors
  dtypes: float32, float16, int8, int32, uint8
  formats: ND
  noncontiguous: yes
