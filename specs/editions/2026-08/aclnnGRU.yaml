format: 1
api: aclnnGRU
source: ops-nn/rnn/gru/docs/aclnnGRU.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [input, params, batchSizes, numLayers, train, output, hy]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: params
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
- name: hx
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: batchSizes
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: hasBias
  ctype: bool
  role: input
- name: numLayers
  ctype: int64_t
  role: input
- name: dropout
  ctype: double
  role: input
- name: train
  ctype: bool
  role: input
- name: bidirection
  ctype: bool
  role: input
- name: batchFirst
  ctype: bool
  role: input
- name: output
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: hy
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: rOut
  ctype: aclTensorList*
  role: output
  optional: yes
  same_as: input
  dtypes: float32, float16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: zOut
  ctype: aclTensorList*
  role: output
  optional: yes
  same_as: input
  dtypes: float32, float16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: nOut
  ctype: aclTensorList*
  role: output
  optional: yes
  same_as: input
  dtypes: float32, float16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: hnOut
  ctype: aclTensorList*
  role: output
  optional: yes
  same_as: input
  dtypes: float32, float16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: hOut
  ctype: aclTensorList*
  role: output
  optional: yes
  same_as: input
  dtypes: float32, float16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
