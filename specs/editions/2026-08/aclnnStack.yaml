format: 1
api: aclnnStack
source: ops-math/conversion/pack/docs/aclnnStack.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161002, 561103]
limits: [tensors, dim]
parameters:
- name: tensors
  ctype: aclTensorList*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
