format: 1
api: aclnnThnnFusedLstmCellBackward
source: ops-nn/rnn/thnn_fused_lstm_cell_grad/docs/aclnnThnnFusedLstmCellBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [hasBias, constraints]
parameters:
- name: gradHyOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: gradCOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: gradHyOptional
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: cx
  ctype: aclTensor*
  role: input
  same_as: gradHyOptional
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: cy
  ctype: aclTensor*
  role: input
  same_as: gradHyOptional
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: storage
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: hasBias
  ctype: bool
  role: input
- name: gradGatesOut
  ctype: aclTensor*
  role: output
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: gradCxOut
  ctype: aclTensor*
  role: output
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: gradBiasOut
  ctype: aclTensor*
  role: output
  dtypes: float32, float16
  ranks: [1]
  formats: ND
  noncontiguous: yes
