format: 1
api: aclnnMoeDistributeBufferReset
source: ops-transformer/mc2/moe_distribute_buffer_reset/docs/aclnnMoeDistributeBufferReset.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, ascend-950: no
  atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [groupEp, needSync]
parameters:
- name: elasticInfo
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: groupEp
  ctype: char*
  role: input
- name: epWorldSize
  ctype: int64_t
  role: input
- name: needSync
  ctype: int64_t
  role: input
  values: [0, 1]
