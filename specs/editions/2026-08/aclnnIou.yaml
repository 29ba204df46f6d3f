format: 1
api: aclnnIou
source: ops-cv/objdetect/iou_v2/docs/aclnnIou.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001, 561103]
limits: [bBoxes, gtBoxes, aligned]
parameters:
- name: bBoxes
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: gtBoxes
  ctype: aclTensor*
  role: input
  same_as: bBoxes
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: mode
  ctype: char*
  role: input
  values: [iou, iof]
- name: eps
  ctype: float
  role: input
- name: aligned
  ctype: bool
  role: input
- name: overlap
  ctype: aclTensor*
  role: output
  same_as: bBoxes
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
