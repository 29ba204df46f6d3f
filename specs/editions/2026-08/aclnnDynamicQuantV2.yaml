format: 1
api: aclnnDynamicQuantV2
source: ops-nn/quant/dynamic_quant_v2/docs/aclnnDynamicQuantV2.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002, 561001]
limits: [smoothScalesOptional, groupIndexOptional, dstType, yOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: smoothScalesOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: x
  dtypes:
    atlas-training, atlas-inference: float16
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: groupIndexOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: dstType
  ctype: int64_t
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: int8
    atlas-a2, atlas-a3: int4, int8, int32
    ascend-950: int4, int8, int32, float8_e4m3fn, float8_e5m2, hifloat8
  formats: ND
- name: scaleOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  formats: ND
- name: offsetOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  formats: ND
