format: 1
api: aclnnEmbeddingDenseBackward
source: ops-nn/index/embedding_dense_grad/docs/aclnnEmbeddingDenseBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: unknown
limits: [grad, indices, out, constraints]
parameters:
- name: grad
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, float64, int32, int64, int16, int8, uint8, bool
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: numWeights
  ctype: uint64_t
  role: input
- name: paddingIdx
  ctype: uint64_t
  role: input
- name: scaleGradByFreq
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: grad
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: [2]
  formats: ND
