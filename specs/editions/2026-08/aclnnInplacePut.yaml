format: 1
api: aclnnInplacePut
source: ops-nn/index/scatter_nd_update/docs/aclnnInplacePut.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [index, source]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  same_as: source
  dtypes:
    atlas-training, atlas-inference: bool, float32, float16, float64, int8, int16, int32, int64, uint8
    atlas-a2, atlas-a3, ascend-950: bool, float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, complex64, complex128
  formats: ND
  noncontiguous: yes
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
    atlas-training, atlas-inference: bool, float32, float16, float64, int8, int16, int32, int64, uint8
    atlas-a2, atlas-a3, ascend-950: bool, float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, complex64, complex128
  formats: ND
  noncontiguous: yes
- name: accumulate
  ctype: bool
  role: input
