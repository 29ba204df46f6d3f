format: 1
api: aclnnLstmBackward
source: ops-nn/rnn/single_layer_lstm_grad/docs/aclnnLstmBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [numLayers, dxOut, dparamsOut, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
- name: hx
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
- name: params
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
- name: dy
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
- name: dh
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: dc
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: i
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: g
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: f
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: o
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: h
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: c
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: tanhc
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: batchSizesOptional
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
- name: outputMask
  ctype: aclBoolArray*
  role: input
- name: dxOut
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
- name: dhPrevOut
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: dcPrevOut
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: dparamsOut
  ctype: aclTensorList*
  role: output
  same_as: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
