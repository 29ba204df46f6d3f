format: 1
api: aclnnAddRmsNorm
source: ops-nn/norm/add_rms_norm/docs/aclnnAddRmsNorm.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: double
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  same_as: x1
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: rstdOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: xOut
  ctype: aclTensor*
  role: output
  same_as: x1
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
