format: 1
api: aclnnMoeGatingTopK
source: ops-transformer/moe/moe_gating_top_k/docs/aclnnMoeGatingTopK.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 561002]
limits: [expertIdxOut, outOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
  same_as: x
- name: k
  ctype: int64_t
  role: input
- name: kGroup
  ctype: int64_t
  role: input
- name: groupCount
  ctype: int64_t
  role: input
- name: groupSelectMode
  ctype: int64_t
  role: input
  values: [0, 1]
- name: renorm
  ctype: int64_t
  role: input
- name: normType
  ctype: int64_t
  role: input
  values: [0, 1]
- name: outFlag
  ctype: bool
  role: input
- name: routedScalingFactor
  ctype: double
  role: input
- name: eps
  ctype: double
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float16, bfloat16, float32
  ranks: [2]
  formats: ND
- name: expertIdxOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: [2]
  formats: ND
- name: outOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [2]
  formats: ND
