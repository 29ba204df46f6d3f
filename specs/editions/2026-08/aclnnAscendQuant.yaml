format: 1
api: aclnnAscendQuant
source: ops-nn/quant/ascend_quant_v2/docs/aclnnAscendQuant.md
support:
  atlas-training, atlas-200i-500-a2, ascend-950: no
  atlas-inference, atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, scale, offset, dstType, y]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    default: float32, float16, bfloat16
  ranks: 1-8
  formats:
    atlas-inference: ND
    atlas-a2, atlas-a3: ND, FRACTAL_NZ
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    default: float32, float16, bfloat16
  ranks: 1-8
  formats:
    atlas-inference: ND
    atlas-a2, atlas-a3: ND, FRACTAL_NZ
  noncontiguous: yes
- name: offset
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: scale
  dtypes:
    atlas-inference: float32, float16
    default: float32, float16, bfloat16
  ranks: 1-8
  formats:
    atlas-inference: ND
    atlas-a2, atlas-a3: ND, FRACTAL_NZ
  noncontiguous: yes
- name: sqrtMode
  ctype: bool
  role: input
- name: roundMode
  ctype: char*
  role: input
  values: [round, ceil, trunc, floor]
- name: dstType
  ctype: int32_t
  role: input
  values: [2, 3, 29]
- name: y
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: int8
    default: int8, int32, int4
  ranks: 1-8
  formats:
    atlas-inference: ND
    atlas-a2, atlas-a3: ND, FRACTAL_NZ
  noncontiguous: yes
