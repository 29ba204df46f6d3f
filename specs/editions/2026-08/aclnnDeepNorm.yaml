format: 1
api: aclnnDeepNorm
source: ops-nn/norm/deep_norm/docs/aclnnDeepNorm.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [gx, beta, gamma, meanOut, rstdOut, yOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: gx
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: alpha
  ctype: double
  role: input
- name: epsilon
  ctype: double
  role: input
- name: meanOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: rstdOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: yOut
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: no
