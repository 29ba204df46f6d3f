format: 1
api: aclnnGRUBackward
source: ops-nn/rnn/gru_grad/docs/aclnnGRUBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [batchSizesOptional, numLayers, dxOut, dparamsOut]
parameters:
- name: input
  ctype: aclTensor*
  role: input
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
- name: hx
  ctype: aclTensor*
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
  ranks: [3]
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
- name: r
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
- name: z
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
- name: n
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
- name: h_n
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
- name: h
  ctype: aclTensorList*
  role: input
  same_as: input
  dtypes: float32, float16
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
- name: bidirectional
  ctype: bool
  role: input
- name: batchFirst
  ctype: bool
  role: input
- name: dxOut
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16
  ranks: [3]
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
- name: dparamsOut
  ctype: aclTensorList*
  role: output
  same_as: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
