format: 1
api: aclnnDistributeBarrier
source: ops-transformer/mc2/distribute_barrier/docs/aclnnDistributeBarrier.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: no
  atlas-a3: yes
deterministic: unknown
statuses: [161001, 561002]
limits: [xRef, constraints]
parameters:
- name: xRef
  ctype: aclTensor*
  role: inout
  dtypes: bfloat16, float16, float32, bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64
  formats: ND
- name: group
  ctype: char*
  role: input
- name: worldSize
  ctype: int64_t
  role: input
