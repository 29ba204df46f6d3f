format: 1
api: aclnnNormalFloatFloat
source: ops-math/random/stateless_random_normal_v2/docs/aclnnNormalFloatFloat.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [out, constraints]
parameters:
- name: mean
  ctype: float
  role: input
- name: std
  ctype: float
  role: input
- name: seed
  ctype: int64_t
  role: input
- name: offset
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
