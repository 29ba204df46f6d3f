format: 1
api: aclnnSilentCheckV2
source: ops-math/math/silent_check_v2/docs/aclnnSilentCheckV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [stepRef, cThreshL2, beta1]
parameters:
- name: val
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: max
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: avgRef
  ctype: aclTensor*
  role: inout
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: inputGradRef
  ctype: aclTensor*
  role: inout
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: stepRef
  ctype: aclTensor*
  role: inout
  dtypes: int64
  formats: ND
  noncontiguous: yes
- name: dstSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: dstStride
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: dstOffset
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: cThreshL1
  ctype: float
  role: input
- name: cThreshL2
  ctype: float
  role: input
- name: beta1
  ctype: float
  role: input
- name: npuAsdDetect
  ctype: int32_t
  role: input
- name: result
  ctype: aclTensor*
  role: output
  dtypes: int32
  formats: ND
  noncontiguous: yes
