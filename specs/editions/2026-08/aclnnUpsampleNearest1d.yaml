format: 1
api: aclnnUpsampleNearest1d
source: ops-cv/image/resize_nearest_neighbor_v2/docs/aclnnUpsampleNearest1d.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, outputSize, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, uint8
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64, uint8
  ranks: [3]
  formats: NCL
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, uint8
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64, uint8
  ranks: [3]
  formats: NCL
  noncontiguous: yes
