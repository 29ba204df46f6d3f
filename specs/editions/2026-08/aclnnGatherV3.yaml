format: 1
api: aclnnGatherV3
source: ops-nn/index/gather_v2/docs/aclnnGatherV3.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [dim, index, batchDims, mode, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, int64, int32, int16, int8, uint8, bool, float64, complex64
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: index
  ctype: aclTensor*
  role: input
  dtypes: int64, int32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: batchDims
  ctype: int64_t
  role: input
- name: mode
  ctype: int64_t
  role: input
  values: [1]
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, int64, int32, int16, int8, uint8, bool, float64, complex64
  ranks: 1-8
  formats: ND
