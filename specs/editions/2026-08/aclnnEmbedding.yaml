format: 1
api: aclnnEmbedding
source: ops-nn/index/embedding/docs/aclnnEmbedding.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [indices]
parameters:
- name: weight
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, int64, int32, int16, int8, uint8, bool, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: bfloat16, float32, float16, int64, int32, int16, int8, uint8, bool, float64, complex64, complex128
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int64, int32
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: weight
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, int64, int32, int16, int8, uint8, bool, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: bfloat16, float32, float16, int64, int32, int16, int8, uint8, bool, float64, complex64, complex128
  formats: ND
  noncontiguous: yes
