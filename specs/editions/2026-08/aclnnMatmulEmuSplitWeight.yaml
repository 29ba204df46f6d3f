format: 1
api: aclnnMatmulEmuSplitWeight
source: ops-nn/matmul/matmul_emu_split_weight/docs/aclnnMatmulEmuSplitWeight.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [wHigh, wLow, y, wLowScale, yDtype, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: wHigh
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: wLow
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: y
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: wLowScale
  ctype: float
  role: input
- name: yDtype
  ctype: int8_t
  role: input
  values: [0]
