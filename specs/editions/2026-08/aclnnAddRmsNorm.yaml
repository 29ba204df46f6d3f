format: 1
api: aclnnAddRmsNorm
source: ops-nn/norm/add_rms_norm/docs/aclnnAddRmsNorm.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x2, epsilon, yOut, rstdOut, xOut, constraints]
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
  optional: yes
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: xOut
  ctype: aclTensor*
  role: output
  optional: yes
  same_as: x1
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
combinations:
  atlas-inference:
  - {x1: float32, x2: float32, gamma: float32, yOut: float32, xOut: float32}
  - {x1: float16, x2: float16, gamma: float16, yOut: float16, xOut: float16}
  atlas-a2, atlas-a3, ascend-950:
  - {x1: float32, x2: float32, gamma: float32, yOut: float32, xOut: float32}
  - {x1: float16, x2: float16, gamma: float16, yOut: float16, xOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, yOut: bfloat16, xOut: bfloat16}
