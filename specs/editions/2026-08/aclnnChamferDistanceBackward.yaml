format: 1
api: aclnnChamferDistanceBackward
source: ops-nn/loss/chamfer_distance_grad/docs/aclnnChamferDistanceBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: no
statuses: [161001, 161002]
parameters:
- name: xyz1
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: xyz2
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: idx1
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: idx2
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: gradDist1
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: gradDist2
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: gradXyz1
  ctype: aclTensor*
  role: output
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: gradXyz2
  ctype: aclTensor*
  role: output
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
