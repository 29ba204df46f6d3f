format: 1
api: aclnnExpSegsum
source: ops-math/math/segsum/docs/aclnnExpSegsum.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float16, float32, bfloat16
  ranks: 4-5
  formats: ND
  noncontiguous: yes
