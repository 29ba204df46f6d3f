format: 1
api: aclnnLSTM
source: ops-nn/rnn/dynamic_rnn/docs/aclnnLSTM.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [input, batchSizes, dropout, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: float16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: params
  ctype: aclTensorList*
  role: input
  dtypes: float16, float32
  formats: ND
  noncontiguous: yes
- name: hx
  ctype: aclTensorList*
  role: input
  optional: yes
  dtypes: float16, float32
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
- name: bidirectional
  ctype: bool
  role: input
- name: batchFirst
  ctype: bool
  role: input
- name: output
  ctype: aclTensor*
  role: output
  dtypes: float16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: hy
  ctype: aclTensor*
  role: output
  dtypes: float16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: cy
  ctype: aclTensor*
  role: output
  dtypes: float16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: iOut
  ctype: aclTensorList*
  role: output
  dtypes: float16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: jOut
  ctype: aclTensorList*
  role: output
  dtypes: float16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: fOut
  ctype: aclTensorList*
  role: output
  dtypes: float16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: oOut
  ctype: aclTensorList*
  role: output
  dtypes: float16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: hOut
  ctype: aclTensorList*
  role: output
  dtypes: float16, float32
  formats: ND
  noncontiguous: yes
- name: cOut
  ctype: aclTensorList*
  role: output
  dtypes: float16, float32
  formats: ND
  noncontiguous: yes
- name: tanhCOut
  ctype: aclTensorList*
  role: output
  dtypes: float16, float32
  formats: ND
  noncontiguous: yes
