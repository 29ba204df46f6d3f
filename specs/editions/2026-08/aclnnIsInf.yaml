format: 1
api: aclnnIsInf
source: ops-math/math/is_inf/docs/aclnnIsInf.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [out]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, float64, bfloat16, int8, int16, int32, int64, uint8, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bool
  ranks: 0-8
  formats: ND
  noncontiguous: no
