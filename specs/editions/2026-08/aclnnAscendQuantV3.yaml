format: 1
api: aclnnAscendQuantV3
source: ops-nn/quant/ascend_quant_v2/docs/aclnnAscendQuantV3.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, scale, offset, roundMode, dstType, axis, y]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    default: float32, float16, bfloat16
  ranks: 1-8
  formats:
    atlas-inference, ascend-950: ND
    atlas-a2, atlas-a3: ND, FRACTAL_NZ
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes:
    atlas-inference: float32, float16
    default: float32, float16, bfloat16
  ranks: 1-8
  formats:
    atlas-inference, ascend-950: ND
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
    atlas-inference, ascend-950: ND
    atlas-a2, atlas-a3: ND, FRACTAL_NZ
  noncontiguous: yes
- name: sqrtMode
  ctype: bool
  role: input
- name: roundMode
  ctype: char*
  role: input
  values: [round, ceil, trunc, floor, hybrid]
- name: dstType
  ctype: int32_t
  role: input
  values: [2, 3, 29, 34, 35, 36]
- name: axis
  ctype: int32_t
  role: input
- name: y
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: int8
    atlas-a2, atlas-a3: int8, int32, int4
    ascend-950: int8, int32, int4, hifloat8, float8_e5m2, float8_e4m3fn
  ranks: 1-8
  formats:
    atlas-inference: ND
    atlas-a2, atlas-a3, ascend-950: ND, FRACTAL_NZ
  noncontiguous: yes
