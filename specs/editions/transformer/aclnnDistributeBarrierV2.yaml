format: 1
api: aclnnDistributeBarrierV2
source: ops-transformer/mc2/distribute_barrier/docs/aclnnDistributeBarrierV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, ascend-950: no
  atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [xRef, timeOutOptional, elasticInfoOptional, worldSize, constraints]
parameters:
- name: xRef
  ctype: aclTensor*
  role: inout
  dtypes: bfloat16, float16, float32, bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: timeOutOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  ranks: 0-1
  formats: ND
  noncontiguous: yes
- name: elasticInfoOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  ranks: 0-1
  formats: ND
  noncontiguous: yes
- name: group
  ctype: char*
  role: input
- name: worldSize
  ctype: int64_t
  role: input
