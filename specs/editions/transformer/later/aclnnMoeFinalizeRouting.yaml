format: 1
api: aclnnMoeFinalizeRouting
source: ops-transformer/moe/moe_finalize_routing/docs/aclnnMoeFinalizeRouting.md
url: https://gitcode.com/cann/ops-transformer/blob/11af889ace730081a67e034757e7df5c4639876e/moe/moe_finalize_routing/docs/aclnnMoeFinalizeRouting.md
support:
  atlas-a2, atlas-a3: yes
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [expandedX, x1, x2Optional, bias, scales, expandedRowIdx, expandedExpertIdx, out]
parameters:
- name: expandedX
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: x1
  ctype: aclTensor*
  role: input
  same_as: expandedX
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: x2Optional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: expandedX
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  same_as: expandedX
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: scales
  ctype: aclTensor*
  role: input
  same_as: expandedX
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: expandedRowIdx
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: 1
  formats: ND
  noncontiguous: yes
- name: expandedExpertIdx
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: expandedX
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: no
