format: 1
api: aclnnBincount
source: ops-math/math/bincount/docs/aclnnBincount.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  ascend-950: no
statuses: [161001, 161002]
limits: [self, weights, minlength]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: int8, int16, int32, int64, uint8
  noncontiguous: yes
- name: weights
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16, float64, int8, int16, int32, int64, uint8, bool
  noncontiguous: yes
- name: minlength
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: int32, int64, float32, float64
  noncontiguous: yes
