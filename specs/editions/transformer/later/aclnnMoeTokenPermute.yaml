format: 1
api: aclnnMoeTokenPermute
source: ops-transformer/moe/moe_token_permute/docs/aclnnMoeTokenPermute.md
url: https://gitcode.com/cann/ops-transformer/blob/11af889ace730081a67e034757e7df5c4639876e/moe/moe_token_permute/docs/aclnnMoeTokenPermute.md
support:
  atlas-a2, atlas-a3, ascend-950: yes
  atlas-training, atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [tokens, indices, paddedMode, permuteTokensOut, sortedIndicesOut, constraints]
parameters:
- name: tokens
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float16, bfloat16, float32
    ascend-950: float16, bfloat16, float32, int8
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: numOutTokens
  ctype: int64_t
  role: input
- name: paddedMode
  ctype: bool
  role: input
- name: permuteTokensOut
  ctype: aclTensor*
  role: output
  same_as: tokens
  dtypes:
    atlas-a2, atlas-a3: float16, bfloat16, float32
    ascend-950: float16, bfloat16, float32, int8
  formats: ND
  noncontiguous: no
- name: sortedIndicesOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: 1
  formats: ND
  noncontiguous: no
