format: 1
api: aclnnAngleV2
source: ops-math/math/angle_v2/docs/aclnnAngleV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: bool, uint8, int8, int16, int32, int64, bfloat16, float16, float32, complex64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
