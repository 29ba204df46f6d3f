format: 1
api: aclnnAddV3
source: ops-math/math/add/docs/aclnnAddV3&aclnnInplaceAddV3.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, alpha, out]
parameters:
- name: self
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, int32, int8, bfloat16
- name: other
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, int32, int8, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: alpha
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, int32, int8, bfloat16
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, int32, int8, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
