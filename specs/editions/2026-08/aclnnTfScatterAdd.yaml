format: 1
api: aclnnTfScatterAdd
source: ops-nn/index/tf_scatter_add/docs/aclnnTfScatterAdd.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: no
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: varRef
  ctype: aclTensor*
  role: inout
  dtypes: float32, float16, bfloat16, int32, int8, uint8
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: updates
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16, int32, int8, uint8
  ranks: 1-8
  formats: ND
  noncontiguous: yes
