format: 1
api: aclnnQuantize
source: ops-nn/quant/quantize/docs/aclnnQuantize.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, scales, zeroPoints, dtype, axis, out]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16
    default: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: scales
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16
    default: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: zeroPoints
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: int32, int8, uint8, bfloat16
    ascend-950: int32, int8, uint8, float32, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: dtype
  ctype: aclDataType
  role: input
- name: axis
  ctype: int32_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: int8, uint8, int32
    ascend-950: int8, uint8, int32, hifloat8, float8_e4m3fn, float8_e5m2
  ranks: 1-8
  formats: ND
  noncontiguous: yes
