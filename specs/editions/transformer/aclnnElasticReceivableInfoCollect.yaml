format: 1
api: aclnnElasticReceivableInfoCollect
source: ops-transformer/mc2/elastic_receivable_info_collect/docs/aclnnElasticReceivableInfoCollect.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, ascend-950: no
  atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [group]
parameters:
- name: group
  ctype: char*
  role: input
- name: worldSize
  ctype: int64_t
  role: input
- name: y
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: [2]
  formats: ND
  noncontiguous: yes
