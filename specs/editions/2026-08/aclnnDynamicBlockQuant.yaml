format: 1
api: aclnnDynamicBlockQuant
source: ops-nn/quant/dynamic_block_quant/docs/aclnnDynamicBlockQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, minScale, roundModeOptional, dstType, rowBlockSize, colBlockSize, yOut, scaleOut]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: minScale
  ctype: double
  role: input
- name: roundModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [rint, round]
- name: dstType
  ctype: int64_t
  role: input
  values: [2, 34, 35, 36]
- name: rowBlockSize
  ctype: int64_t
  role: input
  values: [1, 64, 128, 256, 512]
- name: colBlockSize
  ctype: int64_t
  role: input
  values: [64, 128, 192, 256]
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2, atlas-a3: int8
    ascend-950: int8, hifloat8, float8_e4m3fn, float8_e5m2
  ranks: 2-3
  formats: ND
  noncontiguous: no
- name: scaleOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 2-3
  formats: ND
  noncontiguous: no
