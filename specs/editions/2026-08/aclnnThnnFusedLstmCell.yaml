format: 1
api: aclnnThnnFusedLstmCell
source: ops-nn/rnn/thnn_fused_lstm_cell/docs/aclnnThnnFusedLstmCell.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [hiddenBiasOptional, constraints]
parameters:
- name: inputGates
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: hiddenGates
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: cx
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: inputBiasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: hiddenBiasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: hyOut
  ctype: aclTensor*
  role: output
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: cyOut
  ctype: aclTensor*
  role: output
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: storageOut
  ctype: aclTensor*
  role: output
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
