format: 1
api: aclnnIndexCopy
source: ops-nn/index/scatter_update/docs/aclnnIndexCopy&aclnnInplaceIndexCopy.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [dim, index, source]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float32, bfloat16, float16, int32, int64, int16, int8, uint8, float64, bool, complex128, complex64
    ascend-950: float32, bfloat16, float16, int32, uint32, int64, uint64, int16, int8, uint8, float64, bool, complex128, complex64
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: index
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  formats: ND
  noncontiguous: yes
- name: source
  ctype: aclTensor*
  role: input
  same_as: selfRef
  dtypes:
    atlas-a2, atlas-a3: float32, bfloat16, float16, int32, int64, int16, int8, uint8, float64, bool, complex128, complex64
    ascend-950: float32, bfloat16, float16, int32, uint32, int64, uint64, int16, int8, uint8, float64, bool, complex128, complex64
  formats: ND
  noncontiguous: yes
- name: outRef
  ctype: aclTensor*
  role: output
  same_as: selfRef
  dtypes:
    atlas-a2, atlas-a3: float32, bfloat16, float16, int32, int64, int16, int8, uint8, float64, bool, complex128, complex64
    ascend-950: float32, bfloat16, float16, int32, uint32, int64, uint64, int16, int8, uint8, float64, bool, complex128, complex64
