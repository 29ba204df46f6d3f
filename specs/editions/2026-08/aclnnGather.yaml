format: 1
api: aclnnGather
source: ops-nn/index/gather_elements_v2/docs/aclnnGather.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, dim, index, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: float64, float16, bfloat16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
  ranks: 0-8
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: index
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: 0-8
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float64, float16, bfloat16, float32, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool
  ranks: 0-8
  noncontiguous: yes
