format: 1
api: aclnnGroupNormBackward
source: ops-nn/norm/group_norm_grad/docs/aclnnGroupNormBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-a2, atlas-a3: no
  ascend-950: yes
statuses: [161001, 161002]
limits: [gradOut, input, mean, rstd, gamma, C, group, gradInput, gradGammaOut, gradBetaOut, constraints]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: input
  ctype: aclTensor*
  role: input
  same_as: gradOut
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: mean
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: rstd
  ctype: aclTensor*
  role: input
  same_as: mean
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: mean
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
  optional: yes
- name: N
  ctype: int64_t
  role: input
- name: C
  ctype: int64_t
  role: input
- name: HxW
  ctype: int64_t
  role: input
- name: group
  ctype: int64_t
  role: input
- name: outputMask
  ctype: aclBoolArray*
  role: input
- name: gradInput
  ctype: aclTensor*
  role: output
  same_as: gradOut
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
  optional: yes
- name: gradGammaOut
  ctype: aclTensor*
  role: output
  same_as: mean
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
  optional: yes
- name: gradBetaOut
  ctype: aclTensor*
  role: output
  same_as: mean
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
  optional: yes
combinations:
  ascend-950:
  - {gradOut: float32, mean: float32}
  - {gradOut: float16, mean: float16}
  - {gradOut: float16, mean: float32}
  - {gradOut: bfloat16, mean: bfloat16}
  - {gradOut: bfloat16, mean: float32}
