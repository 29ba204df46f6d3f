format: 1
api: aclnnMoeTokenUnpermute
source: ops-transformer/moe/moe_token_unpermute/docs/aclnnMoeTokenUnpermute.md
url: https://gitcode.com/cann/ops-transformer/blob/11af889ace730081a67e034757e7df5c4639876e/moe/moe_token_unpermute/docs/aclnnMoeTokenUnpermute.md
support:
  atlas-a2, atlas-a3, ascend-950: yes
  atlas-training, atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [permutedTokens, sortedIndices, probsOptional, paddedMode, restoreShapeOptional, out, constraints]
parameters:
- name: permutedTokens
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: sortedIndices
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: 1
  formats: ND
  noncontiguous: yes
- name: probsOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: paddedMode
  ctype: bool
  role: input
- name: restoreShapeOptional
  ctype: aclIntArray*
  role: input
  optional: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: permutedTokens
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: no
