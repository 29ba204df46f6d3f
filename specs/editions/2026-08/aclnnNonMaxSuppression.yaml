format: 1
api: aclnnNonMaxSuppression
source: ops-cv/objdetect/non_max_suppression_v6/docs/aclnnNonMaxSuppression.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: no
  atlas-inference: yes
deterministic: yes
limits: [iouThreshold, scoreThreshold, centerPointBox, constraints]
parameters:
- name: boxes
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: scores
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: maxOutputBoxesPerClass
  ctype: aclIntArray*
  role: input
  dtypes: int32
- name: iouThreshold
  ctype: aclFloatArray*
  role: input
  dtypes: float32
- name: scoreThreshold
  ctype: aclFloatArray*
  role: input
  dtypes: float32
- name: centerPointBox
  ctype: int32_t
  role: input
- name: selectedIndices
  ctype: aclTensor*
  role: output
  dtypes: int32
  formats: ND
  noncontiguous: yes
