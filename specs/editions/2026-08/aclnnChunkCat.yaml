format: 1
api: aclnnChunkCat
source: ops-math/conversion/chunk_cat/docs/aclnnChunkCat.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [tensors, dim, numChunks, out]
parameters:
- name: tensors
  ctype: aclTensorList*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
  values: [0]
- name: numChunks
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  formats: ND
