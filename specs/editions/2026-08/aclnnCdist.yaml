format: 1
api: aclnnCdist
source: ops-math/math/cdist/docs/aclnnCdist.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x1, x2, p, compute_mode, out]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: p
  ctype: float
  role: input
- name: compute_mode
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
