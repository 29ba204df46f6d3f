format: 1
api: aclnnAddLora
source: ops-math/math/add_lora/docs/aclnnAddLora.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a3, ascend-950: no
  atlas-inference, atlas-a2: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [y, x, weightB, indices, weightAOptional, layerIdx, yOffset, ySliceSize, out]
parameters:
- name: y
  ctype: aclTensor*
  role: input
  dtypes: float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: weightB
  ctype: aclTensor*
  role: input
  dtypes: float16
  ranks: [4]
  formats:
    atlas-inference: ND, FRACTAL_NZ
    atlas-a2: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: weightAOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16
  formats:
    atlas-inference: ND, FRACTAL_NZ
    atlas-a2: ND
  noncontiguous: yes
- name: layerIdx
  ctype: int64_t
  role: input
- name: scale
  ctype: double
  role: input
- name: yOffset
  ctype: int64_t
  role: input
- name: ySliceSize
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16
  ranks: [2]
  formats: ND
  noncontiguous: yes
