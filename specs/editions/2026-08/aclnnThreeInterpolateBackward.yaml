format: 1
api: aclnnThreeInterpolateBackward
source: ops-cv/image/three_interpolate_backward/docs/aclnnThreeInterpolateBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic:
  atlas-a2, atlas-a3: no
  ascend-950: yes
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: grad_x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  formats: NCHW, ND
  noncontiguous: yes
- name: idx
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  formats: ND
  noncontiguous: yes
- name: m
  ctype: int
  role: input
- name: grad_y
  ctype: aclTensor*
  role: output
  dtypes: float32, float16
  formats: NCHW, ND
  noncontiguous: yes
