format: 1
api: aclnnElasticReceivableTest
source: ops-transformer/mc2/elastic_receivable_test/docs/aclnnElasticReceivableTest.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, ascend-950: no
  atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [group, rankNum]
parameters:
- name: dstRank
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: group
  ctype: char*
  role: input
- name: worldSize
  ctype: int64_t
  role: input
- name: rankNum
  ctype: int64_t
  role: input
