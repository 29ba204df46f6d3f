format: 1
api: aclnnScatterNd
source: ops-nn/index/scatter_nd/docs/aclnnScatterNd.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [indices, out]
parameters:
- name: data
  ctype: aclTensor*
  role: input
  same_as: updates
  dtypes: float16, float32, bool, bfloat16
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
  same_as: data
  dtypes: float16, float32, bool, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: data
  dtypes: float16, float32, bool, bfloat16
  formats: ND
  noncontiguous: yes
