format: 1
api: aclnnRoiPoolingWithArgMax
source: ops-cv/objdetect/roi_pooling_with_arg_max/docs/aclnnRoiPoolingWithArgMax.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, rois, pooled_h, pooled_w, spatial_scale_h, spatial_scale_w, y, argmax, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: rois
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: pooled_h
  ctype: int64_t
  role: input
- name: pooled_w
  ctype: int64_t
  role: input
- name: spatial_scale_h
  ctype: float
  role: input
- name: spatial_scale_w
  ctype: float
  role: input
- name: y
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes: float32, float16
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: argmax
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: [4]
  formats: ND
  noncontiguous: yes
