format: 1
api: aclnnSilentCheck
source: ops-math/math/silent_check/docs/aclnnSilentCheck.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [cThreshL2, cCoeffL2]
parameters:
- name: val
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [0]
  formats: ND
  noncontiguous: yes
- name: inputGradRef
  ctype: aclTensor*
  role: inout
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: sfdaRef
  ctype: aclTensor*
  role: inout
  dtypes: float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: stepRef
  ctype: aclTensor*
  role: inout
  dtypes: int64
  formats: ND
  noncontiguous: yes
- name: cMinSteps
  ctype: int32_t
  role: input
- name: cThreshL1
  ctype: float
  role: input
- name: cCoeffL1
  ctype: float
  role: input
- name: cThreshL2
  ctype: float
  role: input
- name: cCoeffL2
  ctype: float
  role: input
- name: npuAsdDetect
  ctype: int32_t
  role: input
  values: [1, 2, 3]
- name: result
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
