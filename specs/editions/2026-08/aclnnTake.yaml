format: 1
api: aclnnTake
source: ops-nn/index/gather_v2/docs/aclnnTake.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [index, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: uint64, int64, uint32, float32, int32, uint16, int16, float16, int8, uint8, float64, complex64, complex128, bool
    atlas-a2, atlas-a3, ascend-950: uint64, int64, uint32, float32, int32, uint16, int16, float16, bfloat16, int8, uint8, float64, complex64, complex128, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: index
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: uint64, int64, uint32, float32, int32, uint16, int16, float16, int8, uint8, float64, complex64, complex128, bool
    atlas-a2, atlas-a3, ascend-950: uint64, int64, uint32, float32, int32, uint16, int16, float16, bfloat16, int8, uint8, float64, complex64, complex128, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
