format: 1
api: aclnnFlatQuant
source: ops-nn/quant/flat_quant/docs/aclnnFlatQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, kroneckerP1, kroneckerP2, clipRatio, out, quantScale]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: kroneckerP1
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: kroneckerP2
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: clipRatio
  ctype: double
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: int4, int32, float4_e2m1fn
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: quantScale
  ctype: aclTensor*
  role: output
  dtypes: float32, float8_e8m0fnu
  ranks: [1, 3]
  formats: ND
  noncontiguous: yes
