format: 1
api: aclnnForeachNonFiniteCheckAndUnscale
source: ops-nn/foreach/foreach_non_finite_check_and_unscale/docs/aclnnForeachNonFiniteCheckAndUnscale.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [scaledGrads, foundInf, invScale]
parameters:
- name: scaledGrads
  ctype: aclTensorList*
  role: inout
  dtypes: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: no
- name: foundInf
  ctype: aclTensor*
  role: inout
  dtypes: float32
  ranks: 0-8
  formats: ND
  noncontiguous: no
- name: invScale
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
