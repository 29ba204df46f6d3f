format: 1
api: aclnnFlatQuant
source: ops-nn/quant/flat_quant/docs/aclnnFlatQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: []
  ranks: [3]
  formats: [ND]
  noncontiguous: yes
- name: kroneckerP1
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: []
  ranks: [2]
  formats: [ND]
  noncontiguous: yes
- name: kroneckerP2
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: []
  ranks: [2]
  formats: [ND]
  noncontiguous: yes
- name: clipRatio
  ctype: double
  role: input
  same_as: out
  dtypes: [int4, int32, float4_e2m1fn]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: [int4, int32, float4_e2m1fn]
  ranks: 2-3
  formats: [ND]
  noncontiguous: yes
- name: quantScale
  ctype: aclTensor*
  role: output
  same_as: out
  dtypes: []
  ranks: [1, 3]
  formats: [ND]
  noncontiguous: yes
