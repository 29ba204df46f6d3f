format: 1
api: aclnnMv
source: ops-nn/matmul/mv/docs/aclnnMv.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-inference: no
  atlas-a2, atlas-a3: unknown
  ascend-950: yes
statuses: [161001, 161002]
limits: [cubeMathType]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: bfloat16, float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: vec
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: bfloat16, float32, float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: bfloat16, float32, float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3]
