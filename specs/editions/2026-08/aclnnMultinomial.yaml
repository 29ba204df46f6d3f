format: 1
api: aclnnMultinomial
source: ops-math/random/stateless_sample_multinomial/docs/aclnnMultinomial.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, numsamples, offset]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64
  formats: ND
  noncontiguous: yes
- name: numsamples
  ctype: int64_t
  role: input
- name: replacement
  ctype: bool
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
  dtypes: int64
  formats: ND
  noncontiguous: yes
