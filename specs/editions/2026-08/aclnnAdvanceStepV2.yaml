format: 1
api: aclnnAdvanceStepV2
source: ops-nn/optim/advance_step/docs/aclnnAdvanceStepV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [inputTokens, sampledTokenIds, inputPositions, seqLens, slotMapping, blockTables, specToken, acceptedNum, numSeqs, numQueries, blockSize]
parameters:
- name: inputTokens
  ctype: aclTensor*
  role: inout
  dtypes: int64
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: sampledTokenIds
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: inputPositions
  ctype: aclTensor*
  role: inout
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: seqLens
  ctype: aclTensor*
  role: inout
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: slotMapping
  ctype: aclTensor*
  role: inout
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: blockTables
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: specToken
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: acceptedNum
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: numSeqs
  ctype: int64_t
  role: input
- name: numQueries
  ctype: int64_t
  role: input
- name: blockSize
  ctype: int64_t
  role: input
