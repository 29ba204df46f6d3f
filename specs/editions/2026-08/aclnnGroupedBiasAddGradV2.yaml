format: 1
api: aclnnGroupedBiasAddGradV2
source: ops-math/math/grouped_bias_add_grad/docs/aclnnGroupedBiasAddGradV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [gradY, constraints]
parameters:
- name: gradY
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: groupIdxOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32, int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: groupIdxType
  ctype: int64_t
  role: input
  values: [0, 1]
- name: out
  ctype: aclTensor*
  role: output
  same_as: gradY
  dtypes: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: no
