format: 1
api: aclnnTransQuantParamV3
source: ops-nn/quant/trans_quant_param_v2/docs/aclnnTransQuantParamV3.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [scale, offset, roundMode, out, constraints]
parameters:
- name: scale
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: 1-2
  formats: ND
  noncontiguous: no
- name: offset
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: 1-2
  formats: ND
  noncontiguous: no
- name: roundMode
  ctype: int64_t
  role: input
  values: [0, 1]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: uint64, int64
  ranks: 1-2
  formats: ND
  noncontiguous: yes
