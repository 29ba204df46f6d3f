format: 1
api: aclnnHistc
source: ops-math/math/histogram_v2/docs/aclnnHistc.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  ascend-950: no
statuses: [161001, 161002]
limits: [bins, min, max, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, int32, int64, int16, int8, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: bins
  ctype: int64_t
  role: input
- name: min
  ctype: aclScalar*
  role: input
- name: max
  ctype: aclScalar*
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16, float32, int32, int64, int16, int8, uint8
  ranks: [1]
  formats: ND
  noncontiguous: yes
