format: 1
api: aclnnTransQuantParamV2
source: ops-nn/quant/trans_quant_param_v2/docs/aclnnTransQuantParamV2.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [scale, offset, out, constraints]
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
- name: out
  ctype: aclTensor*
  role: output
  dtypes: uint64, int64
  ranks: 1-2
  formats: ND
  noncontiguous: yes
