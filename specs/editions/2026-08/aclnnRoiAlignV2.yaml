format: 1
api: aclnnRoiAlignV2
source: ops-cv/objdetect/roi_align/docs/aclnnRoiAlignV2.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
limits: [spatialScale, samplingRatio, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: boxes
  dtypes: float32, float16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: boxes
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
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
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
