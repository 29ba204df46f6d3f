format: 1
api: aclnnInplaceBernoulliTensor
source: ops-math/random/stateless_bernoulli/docs/aclnnBernoulliTensor&aclnnInplaceBernoulliTensor.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [prob, offset, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: float16, float32, float64, uint8, int8, int16, int32, int64, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: prob
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: seed
  ctype: int64_t
  role: input
- name: offset
  ctype: int64_t
  role: input
