format: 1
api: aclnnInplaceTril
source: ops-math/conversion/tril/docs/aclnnTril&aclnnInplaceTril.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training: float64, float32, float16, int16, int32, int64, int8, uint16, uint32, uint64, uint8, bool
    atlas-a2, atlas-a3: float64, float32, float16, int16, int32, int64, int8, uint16, uint32, uint64, uint8, bool, bfloat16
    ascend-950: float64, float32, float16, int16, int32, int64, int8, uint16, uint32, uint64, uint8, bool, bfloat16, complex32, complex64
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: diagonal
  ctype: int64_t
  role: input
