format: 1
api: aclnnRoiPoolingGradWithArgMax
source: ops-cv/objdetect/roi_pooling_grad_with_arg_max/docs/aclnnRoiPoolingGradWithArgMax.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: no
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: gradInputRef
  ctype: aclTensor*
  role: inout
  dtypes: float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: rois
  ctype: aclTensor*
  role: input
  dtypes: float16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: argmax
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: pooledH
  ctype: int64_t
  role: input
- name: pooledW
  ctype: int64_t
  role: input
- name: spatialScale
  ctype: double
  role: input
