format: 1
api: aclnnIndexPutImpl
source: ops-nn/index/index_put_v2/docs/aclnnIndexPutImpl.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: no
statuses: [161001, 161002]
limits: [indices, unsafe, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  same_as: values
  dtypes:
    atlas-training: float32, float16, float64, int32, int64, int16, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensorList*
  role: input
  dtypes: int32, int64, bool
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: values
  ctype: aclTensor*
  role: input
  same_as: selfRef
  dtypes:
    atlas-training: float32, float16, float64, int32, int64, int16, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
  formats: ND
  noncontiguous: yes
- name: accumulate
  ctype: bool
  role: input
- name: unsafe
  ctype: bool
  role: input
