format: 1
api: aclnnInplaceAddRmsNorm
source: ops-nn/norm/inplace_add_rms_norm/docs/aclnnInplaceAddRmsNorm.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x1Ref, x2Ref, gamma, rstdOut, constraints]
parameters:
- name: x1Ref
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: x2Ref
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: gamma
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: epsilon
  ctype: double
  role: input
- name: rstdOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
