format: 1
api: aclnnAddRmsNormCast
source: ops-nn/norm/add_rms_norm_cast/docs/aclnnAddRmsNormCast.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x2, gamma, y1Out, y2Out, rstdOut, xOut, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: double
  role: input
- name: y1Out
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: y2Out
  ctype: aclTensor*
  role: output
  same_as: x1
  dtypes: float16, bfloat16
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
  same_as: x1
  dtypes: float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: no
