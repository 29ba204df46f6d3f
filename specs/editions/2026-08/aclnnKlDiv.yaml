format: 1
api: aclnnKlDiv
source: ops-math/math/kl_div_v2/docs/aclnnKlDiv.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, target, reduction, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: target
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: reduction
  ctype: int64_t
  role: input
  values: [0, 1, 2, 3]
- name: logTarget
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
