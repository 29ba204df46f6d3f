format: 1
api: aclnnGeGluV3
source: ops-nn/activation/ge_glu_v2/docs/aclnnGeGluV3.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [dim, out, outGelu]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: approximate
  ctype: int64_t
  role: input
  values: [0, 1]
- name: activateLeft
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: outGelu
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
