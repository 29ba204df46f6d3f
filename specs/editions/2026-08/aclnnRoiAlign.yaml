format: 1
api: aclnnRoiAlign
source: ops-cv/objdetect/roi_align/docs/aclnnRoiAlign.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
limits: [rois, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: rois
  dtypes: float32, float16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: rois
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: batchIndices
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: mode
  ctype: char*
  role: input
  values: [avg, max]
- name: outputHeight
  ctype: int
  role: input
- name: outputWidth
  ctype: int
  role: input
- name: samplingRatio
  ctype: int
  role: input
- name: spatialScale
  ctype: float
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
