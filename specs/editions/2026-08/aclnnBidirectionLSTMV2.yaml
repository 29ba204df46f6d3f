format: 1
api: aclnnBidirectionLSTMV2
source: ops-nn/rnn/bidirection_lstmv2/docs/aclnnBidirectionLSTMV2.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: no
  atlas-inference: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x, numLayers, batchFirst, packed]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: initH
  ctype: aclTensor*
  role: input
  dtypes: float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: initC
  ctype: aclTensor*
  role: input
  dtypes: float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: wIh
  ctype: aclTensor*
  role: input
  dtypes: float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: wHh
  ctype: aclTensor*
  role: input
  dtypes: float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: bIhOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: bHhOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: wIhReverseOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: wHhReverseOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: bIhReverseOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: bHhReverseOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: batchSizeOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: numLayers
  ctype: int64_t
  role: input
  values: [1]
- name: isbias
  ctype: bool
  role: input
- name: batchFirst
  ctype: bool
  role: input
- name: bidirection
  ctype: bool
  role: input
- name: packed
  ctype: bool
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: outputHOut
  ctype: aclTensor*
  role: output
  dtypes: float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: outputCOut
  ctype: aclTensor*
  role: output
  dtypes: float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
