format: 1
api: aclnnRoiAlign
source: ops-cv/objdetect/roi_align/docs/aclnnRoiAlign.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: [float32, float16]
  ranks: [4]
  formats: [NCHW]
  noncontiguous: yes
- name: rois
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: [float32, float16]
  ranks: [2]
  formats: [ND]
  noncontiguous: yes
- name: batchIndices
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes: []
  ranks: [1]
  formats: [ND]
  noncontiguous: yes
- name: mode
  ctype: char*
  role: input
  same_as: out
  dtypes: [float32, float16]
- name: outputHeight
  ctype: int
  role: input
  same_as: out
  dtypes: [float32, float16]
- name: outputWidth
  ctype: int
  role: input
  same_as: out
  dtypes: [float32, float16]
- name: samplingRatio
  ctype: int
  role: input
  same_as: out
  dtypes: [float32, float16]
- name: spatialScale
  ctype: float
  role: input
  same_as: out
  dtypes: [float32, float16]
- name: out
  ctype: aclTensor*
  role: output
  dtypes: [float32, float16]
  ranks: [4]
  formats: [NCHW]
  noncontiguous: yes
