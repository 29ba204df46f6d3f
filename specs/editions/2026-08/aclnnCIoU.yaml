format: 1
api: aclnnCIoU
source: ops-cv/objdetect/ciou/docs/aclnnCIoU.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: bBoxes
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: gtBoxes
  ctype: aclTensor*
  role: input
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: trans
  ctype: bool
  role: input
- name: isCross
  ctype: bool
  role: input
- name: mode
  ctype: char*
  role: input
  values: [iou, iof]
- name: overlap
  ctype: aclTensor*
  role: output
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: atanSub
  ctype: aclTensor*
  role: output
  dtypes: float32, float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
