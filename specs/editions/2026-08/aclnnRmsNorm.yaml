format: 1
api: aclnnRmsNorm
source: ops-nn/norm/rms_norm/docs/aclnnRmsNorm.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [gamma, yOut, rstdOut, constraints]
parameters:
- name: x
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
- name: epsilon
  ctype: double
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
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
combinations:
  atlas-inference:
  - {x: float16, gamma: float16, yOut: float16, rstdOut: float32}
  - {x: float32, gamma: float32, yOut: float32, rstdOut: float32}
  atlas-a2, atlas-a3, ascend-950:
  - {x: float16, gamma: float32, yOut: float16, rstdOut: float32}
  - {x: bfloat16, gamma: float32, yOut: bfloat16, rstdOut: float32}
  - {x: float16, gamma: float16, yOut: float16, rstdOut: float32}
  - {x: bfloat16, gamma: bfloat16, yOut: bfloat16, rstdOut: float32}
  - {x: float32, gamma: float32, yOut: float32, rstdOut: float32}
unspecified:
  infinite-input: A row that holds an infinity is not judged.
