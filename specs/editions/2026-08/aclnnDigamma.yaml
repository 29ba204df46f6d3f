format: 1
api: aclnnDigamma
source: ops-math/math/digamma/docs/aclnnDigamma.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, float64
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, float64
  formats: ND
  noncontiguous: yes
