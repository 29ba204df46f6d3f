format: 1
api: aclnnAddLayerNorm
source: ops-nn/norm/add_layer_norm/docs/aclnnAddLayerNorm.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x1, x2, gamma, beta, biasOptional, yOut, meanOut, rstdOut, xOut, constraints]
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
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: double
  role: input
- name: additionalOutput
  ctype: bool
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: meanOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: rstdOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: xOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: no
combinations:
  atlas-inference:
  - {x1: float32, x2: float32, gamma: float32, beta: float32, biasOptional: float32, yOut: float32, meanOut: float32, rstdOut: float32, xOut: float32}
  - {x1: float16, x2: float16, gamma: float16, beta: float16, biasOptional: float16, yOut: float16, meanOut: float32, rstdOut: float32, xOut: float16}
  atlas-a2, atlas-a3:
  - {x1: float32, x2: float16, gamma: float32, beta: float32, biasOptional: float32, yOut: float32, meanOut: float32, rstdOut: float32, xOut: float32}
  - {x1: float32, x2: bfloat16, gamma: float32, beta: float32, biasOptional: float32, yOut: float32, meanOut: float32, rstdOut: float32, xOut: float32}
  - {x1: float16, x2: float32, gamma: float32, beta: float32, biasOptional: float32, yOut: float32, meanOut: float32, rstdOut: float32, xOut: float32}
  - {x1: bfloat16, x2: float32, gamma: float32, beta: float32, biasOptional: float32, yOut: float32, meanOut: float32, rstdOut: float32, xOut: float32}
  - {x1: float16, x2: float16, gamma: float32, beta: float32, biasOptional: float16, yOut: float16, meanOut: float32, rstdOut: float32, xOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: float32, beta: float32, biasOptional: bfloat16, yOut: bfloat16, meanOut: float32, rstdOut: float32, xOut: bfloat16}
  - {x1: float16, x2: float16, gamma: float16, beta: float16, biasOptional: float16, yOut: float16, meanOut: float32, rstdOut: float32, xOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, beta: bfloat16, biasOptional: bfloat16, yOut: bfloat16, meanOut: float32, rstdOut: float32, xOut: bfloat16}
  - {x1: float32, x2: float32, gamma: float32, beta: float32, biasOptional: float32, yOut: float32, meanOut: float32, rstdOut: float32, xOut: float32}
