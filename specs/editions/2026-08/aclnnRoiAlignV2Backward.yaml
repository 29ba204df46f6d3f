format: 1
api: aclnnRoiAlignV2Backward
source: ops-cv/objdetect/roi_align_grad/docs/aclnnRoiAlignV2Backward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: no
limits: [spatialScale, samplingRatio, constraints]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  same_as: boxes
  dtypes: float32
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: boxes
  ctype: aclTensor*
  role: input
  same_as: gradOutput
  dtypes: float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: inputShape
  ctype: aclIntArray*
  role: input
  dtypes: int32, int64
- name: pooledHeight
  ctype: int64_t
  role: input
- name: pooledWidth
  ctype: int64_t
  role: input
- name: spatialScale
  ctype: float
  role: input
- name: samplingRatio
  ctype: int64_t
  role: input
- name: aligned
  ctype: bool
  role: input
- name: gradInput
  ctype: aclTensor*
  role: output
  same_as: gradOutput
  dtypes: float32
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
