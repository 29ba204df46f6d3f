format: 1
api: aclnnMultinomialTensor
source: ops-math/random/stateless_sample_multinomial/docs/aclnnMultinomialTensor.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, numsamples]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: bfloat16, float16, float32, float64
    ascend-950: bfloat16, float16, float32
  formats: ND
  noncontiguous: yes
- name: numsamples
  ctype: int64_t
  role: input
- name: replacement
  ctype: bool
  role: input
- name: seedTensor
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: offsetTensor
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: offset
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: int64
  formats: ND
  noncontiguous: yes
