format: 1
api: aclnnMaxPool
source: ops-nn/pooling/max_pool_v3/docs/aclnnMaxPool.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [kernelShape, strides, autoPad, dilations, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16
    atlas-a2, atlas-a3: float16, float32
    ascend-950: float16, float32, bfloat16, int32, int64, uint8, int16, int8, uint16
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: kernelShape
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: strides
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: autoPad
  ctype: int64_t
  role: input
- name: pads
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: dilations
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: ceilMode
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training: float16
    atlas-a2, atlas-a3: float16, float32
    ascend-950: float16, float32, bfloat16, int32, int64, uint8, int16, int8, uint16
  ranks: 3-4
  formats: ND
  noncontiguous: yes
