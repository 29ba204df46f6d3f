format: 1
api: aclnnSplitWithSize
source: ops-math/conversion/split_v/docs/aclnnSplitWithSize.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [splitSize, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, complex128, complex64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, complex128, complex64, bfloat16
  formats: ND
  noncontiguous: yes
- name: splitSize
  ctype: aclIntArray*
  role: input
  dtypes: int64, int32
- name: dim
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensorList*
  role: output
  dtypes:
    atlas-training: float32, float16, float64, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, complex128, complex64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, complex128, complex64, bfloat16
  formats: ND
  noncontiguous: yes
