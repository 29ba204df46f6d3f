format: 1
api: aclnnGroupNormSiluV2
source: ops-nn/norm/group_norm_silu/docs/aclnnGroupNormSiluV2.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, gamma, beta, group, eps, meanOut, rstdOut, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: group
  ctype: int64_t
  role: input
- name: eps
  ctype: double
  role: input
- name: activateSilu
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: meanOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: rstdOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: no
