format: 1
api: aclnnAmpUpdateScale
source: ops-math/math/amp_update_scale/docs/aclnnAmpUpdateScale.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [growthInterval, constraints]
parameters:
- name: currentScale
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: growthTracker
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: foundInf
  ctype: aclTensor*
  role: input
  same_as: currentScale
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: growthFactor
  ctype: double
  role: input
- name: backoffFactor
  ctype: double
  role: input
- name: growthInterval
  ctype: int64_t
  role: input
- name: updatedScale
  ctype: aclTensor*
  role: output
  same_as: currentScale
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: updatedGrowthTracker
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: no
