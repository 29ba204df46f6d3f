format: 1
api: aclnnFmodTensor
source: ops-math/math/mod/docs/aclnnFmodTensor&aclnnInplaceFmodTensor.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float64, bfloat16, float16, float32, int32, int64, int8, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes: float64, bfloat16, float16, float32, int32, int64, int8, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float64, bfloat16, float16, float32, int32, int64, int8, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
