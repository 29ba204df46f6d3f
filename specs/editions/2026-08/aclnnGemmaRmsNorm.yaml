format: 1
api: aclnnGemmaRmsNorm
source: ops-nn/norm/gemma_rms_norm/docs/aclnnGemmaRmsNorm.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x, gamma, yOut, rstdOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: double
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float32, float16, bfloat16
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
combinations:
  atlas-a2, atlas-a3, ascend-950:
  - {x: float16, gamma: float16, yOut: float16, rstdOut: float32}
  - {x: bfloat16, gamma: bfloat16, yOut: bfloat16, rstdOut: float32}
  - {x: float32, gamma: float32, yOut: float32, rstdOut: float32}
