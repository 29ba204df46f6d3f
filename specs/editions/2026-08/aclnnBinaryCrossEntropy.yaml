format: 1
api: aclnnBinaryCrossEntropy
source: ops-nn/loss/binary_cross_entropy/docs/aclnnBinaryCrossEntropy.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: target
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: reduction
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
