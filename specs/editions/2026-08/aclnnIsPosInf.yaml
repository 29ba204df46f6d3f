format: 1
api: aclnnIsPosInf
source: ops-math/math/is_pos_inf/docs/aclnnIsPosInf.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
