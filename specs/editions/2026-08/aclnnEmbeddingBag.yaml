format: 1
api: aclnnEmbeddingBag
source: ops-nn/index/embedding_bag/docs/aclnnEmbeddingBag.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [indices, perSampleWeights, includeLastOffset, offset2bag, bagSize, maxIndices]
parameters:
- name: weight
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: 0-1
    ascend-950: 0-2
  formats: ND
  noncontiguous: yes
- name: offsets
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: 0-1
- name: scaleGradByFreq
  ctype: bool
  role: input
- name: mode
  ctype: int64_t
  role: input
- name: sparse
  ctype: bool
  role: input
- name: perSampleWeights
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 0-2
- name: includeLastOffset
  ctype: bool
  role: input
- name: paddingIdx
  ctype: int64_t
  role: input
- name: output
  ctype: aclTensor*
  role: output
  same_as: weight
  dtypes: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: offset2bag
  ctype: aclTensor*
  role: output
  dtypes: int32, int64
  ranks: 0-1
  formats: ND
  noncontiguous: yes
- name: bagSize
  ctype: aclTensor*
  role: output
  dtypes: int32, int64
  ranks: 0-1
  formats: ND
  noncontiguous: yes
- name: maxIndices
  ctype: aclTensor*
  role: output
  dtypes: int32, int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
